use native_struct_core::prelude::*;
use native_struct_core::field;

mod private {
    use super::*;

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    pub struct Outer {
        hidden: u32,
    }

    pub struct Target {
        pub far: u64,
    }

    impl core::ops::Deref for Outer {
        type Target = Target;

        fn deref(&self) -> &Target {
            &Target { far: 0 }
        }
    }
}

fn main() {
    field!(private::Outer, hidden);
    field!(private::Outer, far);
}
