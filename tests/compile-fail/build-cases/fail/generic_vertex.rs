use native_struct_core::{VertexLayout, prelude::*};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Vertex<T> {
    value: T,
}

fn main() {
    assert!(Vertex::<bool>::VERTEX_ATTRIBUTES.is_empty());
}
