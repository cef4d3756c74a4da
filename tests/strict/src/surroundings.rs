//! The places where a derive may stand.

use ::core::clone::Clone;
use ::core::fmt::Debug;
use ::core::marker::Copy;
use ::renamed::NativeStruct;

macro_rules! declare {
    ($name:ident, $repr:meta, $option:meta, $field:ident: $ty:ty = $default:expr, $counted:ty, $c_name:literal) => {
        /// Declared by a macro, from fragments.
        #[derive(NativeStruct, Clone, Copy, Debug)]
        #[$repr]
        #[native(crate = $crate::facade::inner, $option, c_name = $c_name)]
        pub struct $name<'a> {
            #[native(default = $default)]
            $field: $ty,
            count: u32,
            #[native(len = count)]
            items: $counted,
        }
    };
}

declare!(FromMacro, repr(C), set_all, color: [u8; 2] = [1, 2], ::renamed::Ptr<'a, u8>, "from_macro");

/// A public struct with a private field type, odd names and a deprecated field.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, set_all)]
#[allow(non_snake_case)]
pub struct Awkward {
    sType: u32,
    #[deprecated = "use `sType`"]
    #[native(default = 1, offset = 4)]
    old: u32,
    private: Private,
}

#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed)]
struct Private {
    unused: [u8; 2],
}

/// A deprecated struct, named as the buffer alias's parameter is.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, size = 4)]
#[deprecated = "use `Awkward`"]
pub struct A {
    value: u32,
}

::renamed::native_enum! {
    /// A deprecated enum.
    #[deprecated = "use `u32`"]
    pub struct Old(u32) {}
}

/// A struct that knowingly holds something deprecated.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed)]
#[allow(deprecated)]
pub struct HoldsOld {
    old: Old,
}

/// Derives inside a function, and uses one accessor of many.
#[must_use]
pub const fn inside_a_function() -> u32 {
    const SEVEN: u32 = 7;

    ::renamed::native_enum! {
        struct Kind(u32) { USED = SEVEN, UNUSED = 8 }
    }

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(crate = ::renamed, size = 8, buffer = Locals)]
    struct Local {
        #[native(default = Kind::USED)]
        kind: Kind,
        unused: u32,
    }

    Local::DEFAULT.kind().0
}

#[test]
fn generated_code_works_in_each_place() {
    ::core::assert_eq!(inside_a_function(), 7);
    ::core::assert_eq!(FromMacro::DEFAULT.with_items(&[1]).count(), 1);
    ::core::assert_eq!(FromMacro::DEFAULT.color_at(1), 2);
}
