// With a case that must pass, trybuild runs `cargo build` in place of `cargo check`.
fn main() {}
