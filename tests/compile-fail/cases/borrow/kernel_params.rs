use native_struct_core::prelude::*;

#[derive(NativeStruct)]
#[native(kernel, encode(cuda))]
struct Fill {
    n: i32,
}

fn main() {
    let params = Fill { n: 1 }.kernel_args().params();
    params.len();
}
