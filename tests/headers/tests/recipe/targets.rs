//! Generated assertions, evaluated by the compiler for the target that they describe.

use native_struct_core::StructLayout;
use native_struct_core::verify::CHeader;
use native_struct_test_support::UserCrate;

const LINUX: &str = "x86_64-unknown-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-msvc";

/// Declares the items, and keeps their text for the user's crate.
macro_rules! twins {
    ($($item:item)+) => {
        use native_struct_core::{NativeStruct, NativeType, Ptr};
        $($item)+
        const TWINS: &str = stringify!(use native_struct_core::{NativeStruct, NativeType, Ptr}; $($item)+);
    };
}

twins! {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Item { a: i64, b: i64 }

    #[derive(NativeType, Clone, Copy)]
    #[repr(transparent)]
    struct Wrapped(Item);

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Nested { items: [[Item; 2]; 1], wrapped: Wrapped, unlisted: Item }

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Kinds<'a> {
        number: f32,
        row: [u32; 2],
        vector: [f32; 2],
        #[native(bits(low: 4, high: 4))]
        packed: u32,
        #[native(len = count)]
        data: Ptr<'a, i64>,
        count: usize,
    }

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(encode(std430))]
    struct Encoded { is_on: bool, color: [f32; 4], total: u32 }
}

const HEADER: &str = "
    #include <stddef.h>
    #include <stdint.h>

    #ifdef _WIN32
    #define PICK(linux, windows) windows
    #else
    #define PICK(linux, windows) linux
    #endif

    struct item { long a; int64_t b; };
    typedef struct {
        struct { long a; int64_t b; } items[1][2];
        struct { long a; int64_t b; } wrapped;
        struct item unlisted;
    } Nested;

    typedef struct {
        PICK(float, int) number;
        PICK(unsigned, int) row[2];
        struct { float x; PICK(float, int) y; } vector;
        unsigned low : 4;
        PICK(unsigned, int) high : 4;
        const long *data;
        size_t count;
    } Kinds;

    typedef struct { uint32_t is_on; _Alignas(PICK(16, 4)) float color[4]; uint32_t total; } Encoded;";

#[test]
#[ignore = "needs clang, and rustup's targets"]
fn what_differs_on_one_target_fails_there_alone() {
    let layouts: &[&StructLayout] = &[Nested::LAYOUT, Kinds::LAYOUT, Encoded::LAYOUT];
    let package = UserCrate::new("two-targets", &[]);
    package.write("twins.h", HEADER);
    let assertions = CHeader::new(package.path("twins.h")).assertions(layouts, &[LINUX, WINDOWS]).unwrap();
    package.write("src/lib.rs", format!("#![allow(dead_code)]\n{TWINS}\n{assertions}"));

    package.shell(&format!("cargo check --target {LINUX}")).unwrap();
    let errors = package.shell(&format!("cargo check --target {WINDOWS}")).unwrap_err();
    for line in [
        "`Nested::items[0][0].a` has size 8, expected 4",
        "`Nested::wrapped.a` has size 8, expected 4",
        "`Nested::unlisted.a` has size 8, expected 4",
        "`Kinds::number` is a float, expected a signed integer",
        "`Kinds::row[0]` is an unsigned integer, expected a signed integer",
        "`Kinds::vector[0]` is a float, expected a signed integer",
        "`Kinds::packed.high` is an unsigned integer, expected a signed integer",
        "`Kinds::data[0]` has size 8, expected 4",
        "`Encoded` has size 48, expected 24",
        "`Encoded::color` is at offset 16, expected 4",
    ] {
        assert!(errors.0.contains(line), "no {line:?} in:\n{errors:?}");
    }
}
