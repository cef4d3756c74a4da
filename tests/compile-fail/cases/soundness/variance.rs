use native_struct_core::prelude::*;
use native_struct_core::{Field, PtrMut};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Holder<'a> {
    target: Option<&'a u32>,
}

fn shorten_field<'a>(field: Field<Holder<'static>, Option<&'static u32>>) -> Field<Holder<'static>, Option<&'a u32>> {
    field
}

fn shorten_at_birth<'a>() -> Field<Holder<'static>, Option<&'a u32>> {
    native_struct_core::field!(Holder<'static>, target)
}

fn shorten_pointer<'a>(pointer: PtrMut<'a, &'static u32>) -> PtrMut<'a, &'a u32> {
    pointer
}

fn main() {}
