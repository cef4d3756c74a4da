native_struct_core::native_enum! {
    enum Mode { Point = 0 }
}

native_struct_core::native_enum! {
    struct Switch(bool) { ON = true }
}

fn main() {}
