//! The derive macros of [`native-struct-core`](https://docs.rs/native-struct-core), which re-exports them.
//! Depend on that crate, not on this one.
#![forbid(unsafe_code)]

mod accessor;
mod attrs;
mod errors;
mod expand;
#[cfg(test)]
mod fuzz;
mod model;
mod names;
mod newtype;
mod precedence;
mod shape;
mod tokens;
mod validate;

use proc_macro2::TokenStream;
use syn::DeriveInput;

use crate::errors::Errors;
use crate::model::Container;

/// Gives a `repr(C)` struct or union its layout constants, accessors, buffer alias and byte abilities.
///
/// | On the struct | Meaning |
/// |---|---|
/// | `c_name = "…"`, `rename_all = "camelCase"` | the names of the type and its members on the other side |
/// | `size = EXPR`, `align = EXPR`, `layout(std430, …)` | compile-time assertions |
/// | `default`, `default = false` | whether to implement `Default`; a field's `default` implies it |
/// | `set_all` | a setter for all fields at once |
/// | `buffer = Name`, `no_buffer` | rename or drop the buffer alias |
/// | `crate = path` | find a renamed or re-exported core crate |
///
/// | On a field | Meaning |
/// |---|---|
/// | `c_name = "…"`, `name = ident` | its name on the other side; the stem of its accessors |
/// | `offset = EXPR` | a compile-time assertion |
/// | `default = EXPR` | its value in a fresh struct |
/// | `readonly`, `skip` | getters only; no accessors |
/// | `len = count`, `byte_len = count` | pairs a `Ptr`, a `PtrMut` or an array with its count |
/// | `cstr` | an array of `c_char` that holds a string |
/// | `bits(index: 24, mask: 8)` | the C bitfields in this integer |
/// | `array`, `matrix` | what a short array is in a shader |
/// | `unsafe(as = i32)` | a foreign type with this type's layout, valid values and byte abilities |
///
/// Each goes in `#[native(…)]`.
#[proc_macro_derive(NativeStruct, attributes(native))]
pub fn derive_native_struct(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(input.into(), native_struct).into()
}

/// Lets a `repr(transparent)` newtype, such as a handle or a set of flags, be a field of a native struct.
///
/// It wraps one native type, beside any number of `PhantomData`. `#[native(crate = path)]` finds a renamed core crate.
#[proc_macro_derive(NativeType, attributes(native))]
pub fn derive_native_type(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(input.into(), newtype::expand).into()
}

fn derive(input: TokenStream, expand: fn(&DeriveInput, &mut Errors) -> TokenStream) -> TokenStream {
    let mut input = match syn::parse2(input) {
        Ok(input) => input,
        Err(error) => return errors::reworded(error).into_compile_error(),
    };
    precedence::protect_field_types(&mut input);
    let mut errors = Errors::default();
    let mut output = expand(&input, &mut errors);
    errors.append_to(&mut output);
    output
}

fn native_struct(input: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let container = Container::parse(input, errors);
    validate::container(&container, errors);
    let accessors = accessor::plan(&container, errors);
    if errors.is_empty() { expand::working(&container, &accessors) } else { expand::stand_in(&container, &accessors) }
}
