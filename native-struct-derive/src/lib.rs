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

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{Data, DeriveInput};

use crate::errors::Errors;
use crate::expand::header::Header;
use crate::model::Container;
use crate::tokens::Repeated;

/// Gives a `repr(C)` struct or union its layout constants, accessors, buffer alias and byte traits.
///
/// | On the struct | Meaning |
/// |---|---|
/// | `wgsl("path", …)`, `spirv("path", …)` | the build compares the struct with this shader |
/// | `encode(std140)`, `encode` | the GPU gets the fields placed by this rule, or by the shader |
/// | `size = EXPR`, `align = EXPR`, `layout(std430, …)` | compile-time assertions |
/// | `wgsl("path", overrides)`, `spirv("path", overrides)` | its fields are overrides, or specialization constants |
/// | `vertex` | implements `VertexLayout` |
/// | `kernel` | its fields are the arguments of a CUDA or OpenCL kernel |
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
/// | `format = unorm10_10_10_2` | in a vertex: a packed format of 32 bits |
/// | `id = N` | the id of its override |
/// | `host`, `as = T` | it is never uploaded; the other side declares its bytes as a `T` |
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
/// `#[native(wgsl("a.wgsl", prefix = "BLEND_"))]` compares an enum's variants with the shader's constants.
/// `#[native(crate = path)]` finds a renamed core crate.
#[proc_macro_derive(NativeType, attributes(native))]
pub fn derive_native_type(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(input.into(), native_type).into()
}

/// Compares a struct of resources with one group of a shader's bindings, and gives it that group's layout.
///
/// | On the struct | Meaning |
/// |---|---|
/// | `wgsl("path", …)`, `spirv("path", …)` | a shader that declares the group. There may be several |
/// | `group = N` | the group, or the descriptor set. It is 0 by default |
/// | `rename_all = "camelCase"`, `crate = path` | as for `NativeStruct` |
///
/// | On a field | Meaning |
/// |---|---|
/// | `c_name = "…"`, `binding = N` | the name of its variable; its number, in place of a name |
/// | `holds = T` | what a buffer that is no `GpuBuffer` holds |
/// | `dynamic_offset` | one value of a buffer that `Spaced` filled is bound at a time |
/// | `count = N` | the length of an array that has none in the shader |
/// | `visibility(vertex, fragment)` | its stages, where the shader does not show them |
/// | `non_filtering` | a texture that cannot be filtered, or a sampler that does not filter |
#[proc_macro_derive(Bindings, attributes(native))]
pub fn derive_bindings(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(input.into(), shader::bindings).into()
}

/// Reads the attributes of a `native_enum!`, which lists its values in `#[native_enum(core; A B)]`.
#[doc(hidden)]
#[proc_macro_derive(NativeEnum, attributes(native, native_enum))]
pub fn derive_native_enum(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    derive(input.into(), native_enum).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn shader_const(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expression(input.into(), shader::shader_const).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn workgroup_size(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expression(input.into(), shader::workgroup_size).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn vertex_inputs(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expression(input.into(), shader::vertex_inputs).into()
}

/// A block of what `expand` writes, or of its errors.
fn expression(input: TokenStream, expand: fn(TokenStream, &mut Errors) -> TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let mut contents = expand(input, &mut errors);
    if !errors.is_empty() {
        contents = TokenStream::new();
        errors.append_to(&mut contents);
    }
    quote!({ #contents })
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
    let attrs = attrs::type_attrs(&input.attrs, errors);
    let core = attrs.crate_path();
    let impls = match &input.data {
        Data::Struct(data) => newtype::expand(input, &data.fields, &core, errors),
        Data::Enum(data) => rust_enum::expand(input, data, &core, errors),
        Data::Union(data) => {
            errors
                .at(data.union_token.span, "`NativeType` is for newtypes and enums: derive `NativeStruct` for a union");
            None
        }
    };
    let checks = match (&input.data, attrs.shaders.first()) {
        (Data::Enum(data), _) if impls.is_some() => {
            let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
            shader::check_enum(input, &variants, &attrs.shaders, &core, errors)
        }
        (Data::Struct(_), Some(shader)) => {
            errors.at(
                shader.span,
                "a newtype has no values to compare: declare it with `native_enum!`, or use `shader_const!`",
            );
            TokenStream::new()
        }
        _ => TokenStream::new(),
    };
    let impls = impls.unwrap_or_else(|| {
        let header = Header::stand_in(input, &core);
        tokens::concatenate(&[header.stand_in_impls(), header.simple_impl()])
    });
    tokens::concatenate(&[impls, checks])
}

fn native_enum(input: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let attrs = attrs::type_attrs(&input.attrs, errors);
    let list = input.attrs.iter().find(|attr| attr.path().is_ident("native_enum"));
    let listed = list.and_then(|attr| attr.meta.require_list().ok()).map(|list| tokens::trees(list.tokens.clone()));
    let (Some([core, _, values @ ..]), [_, ..]) = (listed.as_deref(), &attrs.shaders[..]) else {
        return TokenStream::new();
    };
    let values: Vec<Ident> = values.iter().filter_map(|value| syn::parse2(value.clone().into()).ok()).collect();
    shader::check_enum(input, &Vec::from_iter(&values), &attrs.shaders, &Repeated::new(core.clone().into()), errors)
}
