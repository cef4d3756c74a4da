//! Spells types, and notes what the module must import for them.

use std::collections::{BTreeSet, HashSet};

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::format;
use crate::model::{Abi, Access, Function, Item, Key, Scalar, Sign, Type, dependants};
use crate::names::{TypeNames, ident};

/// How a type that borrows spells its lifetime.
#[derive(Clone, Copy)]
pub(super) enum Lifetime {
    /// The parameter of the item that is being declared.
    Parameter,
    Static,
    Elided,
}

pub(super) struct Speller {
    pub(super) names: TypeNames,
    /// The items that have a lifetime.
    borrowing: HashSet<Key>,
    from_ffi: BTreeSet<String>,
    from_core: BTreeSet<String>,
}

impl Speller {
    pub(super) fn new(items: &[Item]) -> Self {
        let borrows = |ty: &&Type| matches!(ty.innermost(), Type::Borrow(..) | Type::CStr);
        let seeds = items.iter().filter(|item| item.types().iter().any(borrows)).map(|item| &item.key);
        Self {
            names: TypeNames::new(items),
            borrowing: dependants(items, seeds, Item::held),
            from_ffi: BTreeSet::new(),
            from_core: BTreeSet::new(),
        }
    }

    /// An item of native-struct-core.
    pub(super) fn core(&mut self, name: &str) -> Ident {
        self.from_core.insert(name.to_owned());
        ident(name)
    }

    fn ffi(&mut self, name: &str) -> Ident {
        self.from_ffi.insert(name.to_owned());
        ident(name)
    }

    /// The `use` items for all that was spelled.
    pub(super) fn imports(&self) -> Vec<String> {
        let import = |(module, names): (TokenStream, &BTreeSet<String>)| {
            let names = names.iter().map(|name| ident(name));
            (names.len() > 0).then(|| format::items(quote!(use #module::{#(#names),*};)))
        };
        let modules = [(quote!(core::ffi), &self.from_ffi), (quote!(native_struct_core), &self.from_core)];
        modules.into_iter().filter_map(import).collect()
    }

    /// The bare name of an item.
    pub(super) fn name(&self, key: &Key) -> Ident {
        ident(self.names.get(key).expect("a module has each item that it mentions"))
    }

    /// The name of an item, with its lifetime if it has one.
    pub(super) fn named(&self, key: &Key, lifetime: Lifetime) -> TokenStream {
        let (name, lifetime) = (self.name(key), lifetime.tokens());
        if self.borrowing.contains(key) { quote!(#name<#lifetime>) } else { quote!(#name) }
    }

    pub(super) fn ty(&mut self, ty: &Type, lifetime: Lifetime) -> TokenStream {
        match ty {
            Type::Void => self.ffi("c_void").into_token_stream(),
            Type::Scalar(scalar) => self.scalar(*scalar).into_token_stream(),
            Type::Named(key) => self.named(key, lifetime),
            Type::Array(element, len) => {
                let (element, len) = (self.ty(element, lifetime), format::number(*len));
                quote!([#element; #len])
            }
            Type::Pointer(access, pointee) => {
                let pointee = self.ty(pointee, Lifetime::Static);
                if *access == Access::Const { quote!(*const #pointee) } else { quote!(*mut #pointee) }
            }
            Type::Borrow(access, pointee) => {
                let pointer = self.core(if *access == Access::Const { "Ptr" } else { "PtrMut" });
                let (pointee, lifetime) = (self.ty(pointee, lifetime), lifetime.tokens());
                quote!(#pointer<#lifetime, #pointee>)
            }
            Type::CStr => {
                let (pointer, lifetime) = (self.core("CStrPtr"), lifetime.tokens());
                quote!(#pointer<#lifetime>)
            }
            Type::Callback(function) => self.callback(function),
            Type::Foreign(path, arguments) => {
                let path = path.split("::").map(ident);
                let arguments: Vec<_> = arguments.iter().map(|argument| self.ty(argument, lifetime)).collect();
                if arguments.is_empty() { quote!(#(#path)::*) } else { quote!(#(#path)::*<#(#arguments),*>) }
            }
        }
    }

    fn callback(&mut self, function: &Function) -> TokenStream {
        let abi = match function.abi {
            Abi::C => "C",
            Abi::System => "system",
        };
        let parameters: Vec<_> = function.parameters.iter().map(|ty| self.ty(ty, Lifetime::Static)).collect();
        let output = (function.output != Type::Void).then(|| self.ty(&function.output, Lifetime::Static)).into_iter();
        quote!(Option<unsafe extern #abi fn(#(#parameters),*) #(-> #output)*>)
    }

    pub(super) fn scalar(&mut self, scalar: Scalar) -> Ident {
        let letter = |sign| if sign == Sign::Signed { "i" } else { "u" };
        let c_name = |sign, stem| if sign == Sign::Signed { format!("c_{stem}") } else { format!("c_u{stem}") };
        match scalar {
            Scalar::Fixed(sign, bytes) => ident(&format!("{}{}", letter(sign), bytes * 8)),
            Scalar::Size(sign) => ident(&format!("{}size", letter(sign))),
            Scalar::CChar => self.ffi("c_char"),
            Scalar::CShort(sign) => self.ffi(&c_name(sign, "short")),
            Scalar::CInt(sign) => self.ffi(&c_name(sign, "int")),
            Scalar::CLong(sign) => self.ffi(&c_name(sign, "long")),
            Scalar::CLongLong(sign) => self.ffi(&c_name(sign, "longlong")),
            Scalar::F16 => self.core("F16"),
            Scalar::F32 => ident("f32"),
            Scalar::F64 => ident("f64"),
            Scalar::Bool => ident("bool"),
            Scalar::Bool32 => self.core("Bool32"),
        }
    }
}

impl Lifetime {
    fn tokens(self) -> TokenStream {
        match self {
            Self::Parameter => quote!('a),
            Self::Static => quote!('static),
            Self::Elided => quote!('_),
        }
    }
}
