use native_struct_core::{gpu_field, prelude::*};

mod scene {
    use native_struct_core::NativeStruct;

    #[derive(NativeStruct)]
    #[native(encode(std430))]
    pub struct Inner {
        pub secret: [f32; 4],
    }

    #[derive(NativeStruct)]
    #[native(encode(std430))]
    pub struct Wrapper {
        secret: u32,
        pub inner: Inner,
    }

    impl std::ops::Deref for Wrapper {
        type Target = Inner;

        fn deref(&self) -> &Inner {
            &self.inner
        }
    }

    #[derive(NativeStruct)]
    #[native(encode(std430))]
    pub struct Scene {
        private: u32,
        #[native(host)]
        pub frame: u32,
        pub _pad: u32,
        pub wrapper: Wrapper,
        #[native(as = u32)]
        pub color: [u8; 4],
        #[native(matrix)]
        pub model: [f32; 16],
        pub items: Vec<u32>,
    }
}

use scene::Scene;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Unstated {
    id: u32,
}

fn private() {
    gpu_field!(Scene, private);
}

fn through_deref() {
    gpu_field!(Scene, wrapper.secret);
}

fn host() {
    gpu_field!(Scene, frame);
}

fn past_the_end_of_a_part() {
    gpu_field!(Scene, _pad);
    gpu_field!(Scene, color[0]);
    gpu_field!(Scene, model[0]);
    gpu_field!(Scene, items);
}

fn no_path() {
    gpu_field!(Scene, wrapper[0]);
    gpu_field!(Scene, items.len());
    gpu_field!(Unstated, id);
}

fn main() {}
