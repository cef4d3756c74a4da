#[derive(Clone, Copy)]
struct Real(bool);

type Mode = Real;

#[allow(non_snake_case)]
const fn Mode(_: u8) -> Mode {
    Real(false)
}

native_struct_core::native_enum! {
    #[cfg(any())]
    struct Mode(u8) {}
}

fn main() {}
