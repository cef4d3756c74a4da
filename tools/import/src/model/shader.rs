//! The attributes that tie a struct to a shader.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

/// How a struct is checked against a shader, if it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShaderUse(pub(crate) Option<Tie>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tie {
    pub(crate) file: ShaderFile,
    pub(crate) choice: Choice,
    pub(crate) purpose: Purpose,
}

/// A shader, and how to read it. Paths are as the attribute takes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShaderFile {
    /// The attribute's own name: `wgsl` or `spirv`.
    pub(crate) format: &'static str,
    pub(crate) path: String,
    pub(crate) imports: Vec<String>,
    pub(crate) flags: Vec<(Ident, bool)>,
    pub(crate) constants: Vec<(Ident, i64)>,
    /// The value of `source`.
    pub(crate) source: Option<&'static str>,
}

/// Which part of the shader a struct stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The struct of its own `c_name`.
    Namesake,
    Variable(String),
    Binding {
        set: u32,
        binding: u32,
    },
    PushConstants,
    Entry(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It is what was chosen.
    Whole,
    /// It is the element of the run-time array that ends what was chosen.
    Element,
    Vertex,
}

/// What a shader says of one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShaderMember {
    pub(crate) hint: Option<Hint>,
    /// Its location, if counting on from the field before it gives another.
    pub(crate) location: Option<u32>,
}

/// What a plain array is, where it would be taken for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Array,
    Matrix,
}

impl ShaderUse {
    /// The entries of the struct's `#[native(…)]`.
    pub(crate) fn entries(&self) -> Vec<TokenStream> {
        let Some(Tie { file, choice, purpose }) = &self.0 else { return Vec::new() };
        let (format, path) = (Ident::new(file.format, Span::call_site()), &file.path);
        let element = (*purpose == Purpose::Element).then(|| quote!(element));
        let options = choice.option().into_iter().chain(element).chain(file.options());
        let kind = if *purpose == Purpose::Vertex { quote!(vertex) } else { quote!(encode) };
        vec![quote!(#format(#path #(, #options)*)), kind]
    }
}

impl ShaderFile {
    fn options(&self) -> impl Iterator<Item = TokenStream> {
        let flags = self.flags.iter().map(|(name, is_on)| if *is_on { quote!(#name) } else { quote!(#name = false) });
        let constants = self.constants.iter().map(|(name, value)| (name, Literal::i64_unsuffixed(*value)));
        let defines: Vec<_> = flags.chain(constants.map(|(name, value)| quote!(#name = #value))).collect();
        let (imports, source) = (&self.imports, self.source.map(|word| Ident::new(word, Span::call_site())));
        let options = [
            (!imports.is_empty()).then(|| quote!(imports(#(#imports),*))),
            (!defines.is_empty()).then(|| quote!(defines(#(#defines),*))),
            source.map(|source| quote!(source = #source)),
        ];
        options.into_iter().flatten()
    }
}

impl Choice {
    fn option(&self) -> Option<TokenStream> {
        Some(match self {
            Self::Namesake => return None,
            Self::Variable(name) => quote!(name = #name),
            Self::Binding { set, binding } => {
                let numbers = [*set, *binding].map(Literal::u32_unsuffixed);
                quote!(binding(#(#numbers),*))
            }
            Self::PushConstants => quote!(push_constants),
            Self::Entry(name) => quote!(entry = #name),
        })
    }
}

impl ShaderMember {
    /// The entries of the field's `#[native(…)]`.
    pub(crate) fn entries(&self) -> Vec<TokenStream> {
        let hint = self.hint.map(|hint| if hint == Hint::Array { quote!(array) } else { quote!(matrix) });
        let location = self.location.map(Literal::u32_unsuffixed).map(|location| quote!(location = #location));
        hint.into_iter().chain(location).collect()
    }
}
