//! The derive macros of [`native-struct-core`](https://docs.rs/native-struct-core), which re-exports them.
//! Depend on that crate, not on this one.
// Cargo compiles this crate, unoptimised, ahead of every cold build. Each chain of iterator adapters is dozens of
// functions to compile, so lists are mostly built by plain loops.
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
mod rust_enum;
mod shader;
mod shape;
mod shared_types;
mod tokens;
mod validate;

use proc_macro2::TokenStream;
use syn::{Data, DeriveInput};

use crate::errors::Errors;
use crate::expand::header::Header;
use crate::model::Container;

/// Gives a `repr(C)` struct or union its layout constants, accessors, buffer alias and byte traits.
///
/// | On the struct | Meaning |
/// |---|---|
/// | `wgsl("path", …)`, `spirv("path", …)` | the build compares the struct with this shader |
/// | `encode(std140)`, `encode` | the GPU gets the fields placed by this rule, or by the shader |
/// | `size = EXPR`, `align = EXPR`, `layout(std430, …)` | compile-time assertions |
/// | `vertex` | implements `VertexLayout` |
/// | `extends(Root, …)` | the chains that it may join |
/// | `c_name = "…"`, `rename_all = "camelCase"` | the names of the type and its members on the other side |
/// | `default`, `default = false` | whether to implement `Default`; a field's `default` implies it |
/// | `set_all` | a setter for all fields at once |
/// | `no_accessors` | only the traits and the checks |
/// | `buffer = Name`, `no_buffer` | rename or drop the buffer alias |
/// | `crate = path` | find a renamed or re-exported core crate |
///
/// | On a field | Meaning |
/// |---|---|
/// | `c_name = "…"`, `name = ident` | its name on the other side; the stem of its accessors |
/// | `offset = EXPR` | a compile-time assertion |
/// | `default = EXPR` | its value in a new struct |
/// | `readonly`, `skip` | getters only; no accessors |
/// | `len = count`, `byte_len = count` | pairs a `Ptr`, a `PtrMut` or an array with its count |
/// | `tail` | this last `[E; 0]` stands for a run-time array |
/// | `cstr` | an array of `c_char` that holds a string |
/// | `bits(index: 24, signed bias: 8)` | the C bitfields in this integer |
/// | `next` | the pointer that links a chain |
/// | `array`, `matrix`, `vector` | what an array is in a shader |
/// | `declared` | padding that the shader declares too |
/// | `location = N`, `normalized` | in a vertex: restarts the count of locations; integers that are read as floats |
/// | `unsafe(as = i32)` | a foreign type with this type's size, valid values and padding |
///
/// Each goes in `#[native(…)]`.
#[proc_macro_derive(NativeStruct, attributes(native))]
pub fn derive_native_struct(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(input.into(), native_struct).into()
}

/// Lets a newtype, such as a handle or a set of flags, or an enum be a field of a native struct.
///
/// A newtype is `repr(transparent)`, and wraps one native type beside any number of `PhantomData`. An enum is
/// `repr(u32)`, has no fields, and has a variant that is zero. Like `bool`, it cannot be read from arbitrary bytes, and C
/// must never write another value to it: for a C enum, use `native_enum!`.
///
/// `#[native(crate = path)]` finds a renamed core crate.
#[proc_macro_derive(NativeType, attributes(native))]
pub fn derive_native_type(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(input.into(), native_type).into()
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
    let shaders = shader::read(&container, errors);
    if errors.is_empty() {
        expand::working(&container, &accessors, &shaders)
    } else {
        expand::stand_in(&container, &accessors, &shaders)
    }
}

fn native_type(input: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let core = attrs::type_crate_path(&input.attrs, errors);
    let impls = match &input.data {
        Data::Struct(data) => newtype::expand(input, &data.fields, &core, errors),
        Data::Enum(data) => rust_enum::expand(input, data, &core, errors),
        Data::Union(data) => {
            errors
                .at(data.union_token.span, "`NativeType` is for newtypes and enums: derive `NativeStruct` for a union");
            None
        }
    };
    impls.unwrap_or_else(|| {
        let header = Header::stand_in(input, &core);
        tokens::concatenate(&[header.stand_in_impls(), header.simple_impl()])
    })
}
