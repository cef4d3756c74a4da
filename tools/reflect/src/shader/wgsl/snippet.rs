//! Rewrites one declaration as plain WGSL, in which each name is unique among all files.

use std::ops::Range;
use std::rc::Rc;

use super::conditions::literal;
use super::file::{Declaration, File};
use super::index::ItemKind;
use super::predeclared::is_vector_or_matrix;
use super::scope::{Meaning, Scope};
use super::syntax::{self, Attribute, path_len};
use super::tokens::{self, Token, UnsetFlag};
use crate::shader::error::{Error, ErrorKind};

/// naga recurses along an expression, and its stack is made to fit this many tokens.
const MAX_EXPRESSION: usize = 4096;
const MAX_BRACKETS: usize = 128;
/// Attributes of members that do not bear on layout.
const OTHER_ATTRIBUTES: [&str; 6] = ["blend_src", "builtin", "interpolate", "invariant", "location", "per_primitive"];

pub(super) struct Snippet {
    pub(super) file: Rc<File>,
    pub(super) text: String,
    /// Pairs of a place in the text and its origin in the file.
    pub(super) origins: Vec<(usize, usize)>,
    /// The declarations that the text names, once for each mention.
    pub(super) uses: Vec<Declaration>,
    /// Where the text has an attribute that naga_oil drops.
    pub(super) dropped_attributes: Vec<Range<usize>>,
    pub(super) tokens: usize,
    pub(super) longest_expression: usize,
    /// The text names a vector, a matrix or an array.
    pub(super) names_composite: bool,
}

/// What becomes of an override that is needed.
#[derive(Clone, Copy)]
pub(super) enum OverrideUse {
    /// Layouts and constants cannot rest on one.
    Refused,
    /// It is a constant with the value that the user gave it among the defines.
    Defined,
    /// It stays an override.
    Declared,
}

/// The name of a declaration in what naga reads.
pub(super) fn unique_name(declaration: &Declaration) -> String {
    format!("{}_f{}i{}_", declaration.item().name, declaration.file.number, declaration.id.0)
}

/// The name of the constant that holds the `@align` of a struct's member.
pub(super) fn align_name(unique_struct_name: &str, member: usize) -> String {
    format!("{unique_struct_name}align{member}")
}

impl Snippet {
    fn new(file: &Rc<File>, offset: usize, text: String) -> Self {
        let (file, origins) = (Rc::clone(file), vec![(0, offset)]);
        Self {
            file,
            text,
            origins,
            uses: Vec::new(),
            dropped_attributes: Vec::new(),
            tokens: 1,
            longest_expression: 0,
            names_composite: false,
        }
    }

    pub(super) fn of_declaration(
        scope: &Scope<'_>,
        declaration: &Declaration,
        overrides: OverrideUse,
    ) -> Result<Self, Error> {
        let (item, name, context) = (declaration.item(), unique_name(declaration), scope.context());
        let needs =
            |kind, what: &str| Err(declaration.error(kind, format!("`{}` is needed, and is {what}", item.name)));
        let body = || {
            // The keyword and the name are left out.
            tokens::body(context, declaration, UnsetFlag::Fail).map(|body| body.get(2..).unwrap_or_default().to_vec())
        };
        let around = |start, tokens: &[Token], end: &str| Self::around(scope, &declaration.file, start, tokens, end);
        match (item.kind, overrides, context.options.defines.get(&item.name)) {
            (ItemKind::Struct, ..) => Self::of_struct(scope, declaration),
            (ItemKind::Alias, ..) => around(format!("alias {name} "), &body()?, ";"),
            (ItemKind::Const, ..) => around(format!("const {name} "), &body()?, ";"),
            (ItemKind::Override, OverrideUse::Declared, _) => {
                let attributes = syntax::attributes(context, declaration, UnsetFlag::Fail)?;
                let id = attributes.iter().find(|attribute| attribute.name.text == "id");
                let mut snippet =
                    around(if id.is_some() { "@id" } else { "" }.into(), id.map_or(&[], |id| &id.arguments), "")?;
                snippet.text += &format!("override {name} ");
                snippet.expression(scope, &body()?)?;
                snippet.text += ";\n";
                Ok(snippet)
            }
            (ItemKind::Override, OverrideUse::Defined, Some(define)) => {
                let ty: Vec<_> = body()?.into_iter().take_while(|token| token.text != "=").collect();
                around(format!("const {name} "), &ty, &format!(" = {};", literal(*define)))
            }
            (ItemKind::Override, OverrideUse::Defined, None) => {
                let advice = format!("give its value among the defines, as in `{} = 64`", item.name);
                needs(ErrorKind::Define, &format!("an override, which the pipeline may set: {advice}"))
            }
            (ItemKind::Override, ..) => {
                needs(ErrorKind::Syntax, "an override, which the pipeline may set: make it a `const`")
            }
            _ => needs(ErrorKind::Syntax, "neither a type nor a `const`"),
        }
    }

    /// A type or a value of the shader's, between two pieces of ours.
    pub(super) fn around(
        scope: &Scope<'_>,
        file: &Rc<File>,
        start: String,
        tokens: &[Token],
        end: &str,
    ) -> Result<Self, Error> {
        let mut snippet = Self::new(file, tokens.first().map_or(0, |first| first.range.start), start);
        snippet.expression(scope, tokens)?;
        snippet.text = snippet.text + end + "\n";
        Ok(snippet)
    }

    /// The text that `write` makes around the name of a declaration.
    pub(super) fn naming(declaration: &Declaration, write: impl FnOnce(String) -> String) -> Self {
        let text = write(unique_name(declaration)) + "\n";
        Self { uses: vec![declaration.clone()], ..Self::new(&declaration.file, declaration.item().keyword, text) }
    }

    /// A constant of this name with an attribute's number.
    pub(super) fn of_number(
        scope: &Scope<'_>,
        file: &Rc<File>,
        name: &str,
        attribute: &Attribute,
    ) -> Result<Self, Error> {
        let mut snippet = Self::new(file, attribute.name.range.start, String::new());
        snippet.number(scope, name, attribute)?;
        Ok(snippet)
    }

    fn of_struct(scope: &Scope<'_>, declaration: &Declaration) -> Result<Self, Error> {
        let (name, members) =
            (unique_name(declaration), syntax::members(scope.context(), declaration, UnsetFlag::Fail)?);
        let mut snippet = Self::new(&declaration.file, declaration.item().keyword, format!("struct {name} {{ "));
        if members.is_empty() {
            return Err(declaration.error(ErrorKind::Syntax, format!("`{}` has no members", declaration.item().name)));
        }
        let is_module = scope.context().is_naga_oil_module(&declaration.file);
        for member in &members {
            for Attribute { name, arguments } in &member.attributes {
                if name.text == "align" || name.text == "size" {
                    let start = snippet.text.len();
                    snippet.text.push('@');
                    snippet.push(&name.text, name);
                    snippet.expression(scope, arguments)?;
                    snippet.dropped_attributes.extend(is_module.then_some(start..snippet.text.len()));
                } else if !OTHER_ATTRIBUTES.contains(&&*name.text) {
                    return Err(snippet.error(ErrorKind::Syntax, name, format!("unknown attribute `{}`", name.text)));
                }
            }
            snippet.push(&member.name.text, &member.name);
            snippet.text += ": ";
            snippet.expression(scope, &member.ty)?;
            snippet.text += ", ";
        }
        snippet.text += "}\n";
        for (index, member) in members.iter().enumerate() {
            if let Some(align) = member.attribute("align") {
                snippet.number(scope, &align_name(&name, index), align)?;
            }
        }
        Ok(snippet)
    }

    fn number(&mut self, scope: &Scope<'_>, name: &str, attribute: &Attribute) -> Result<(), Error> {
        if attribute.arguments.len() <= 2 {
            return Err(self.error(ErrorKind::Syntax, &attribute.name, "expected a number in parentheses"));
        }
        self.text += &format!("const {name} = 0u + u32");
        self.expression(scope, &attribute.arguments)?;
        self.text += ";\n";
        Ok(())
    }

    fn push(&mut self, text: &str, origin: &Token) {
        self.origins.push((self.text.len(), origin.range.start));
        self.text += text;
        self.tokens += 1;
    }

    fn error(&self, kind: ErrorKind, token: &Token, message: impl std::fmt::Display) -> Error {
        self.file.error(kind, token.range.start, message)
    }

    /// Copies a type or a value.
    fn expression(&mut self, scope: &Scope<'_>, tokens: &[Token]) -> Result<(), Error> {
        tokens::check_defines(&self.file, tokens)?;
        self.check_extent(tokens)?;
        let (mut at, mut names_container) = (0, false);
        while let Some(token) = tokens.get(at) {
            let previous = at.checked_sub(1).map(|previous| &tokens[previous]);
            if previous.is_some_and(|previous| previous.range.end != token.range.start) {
                self.text.push(' ');
            }
            let is_member = previous.is_some_and(|previous| previous.text == ".");
            let len = if is_member { 0 } else { path_len(&tokens[at..]) };
            let meaning =
                if len > 0 { scope.resolve(&self.file, &tokens[at..at + len])? } else { Meaning::Predeclared };
            match meaning {
                Meaning::Declared(declaration) => {
                    names_container |= declaration.item().kind != ItemKind::Const;
                    self.push(&unique_name(&declaration), token);
                    self.uses.push(declaration);
                }
                Meaning::Defined(define) => self.push(&format!("({})", literal(define)), token),
                Meaning::Predeclared => {
                    names_container |= token.text == "array";
                    self.names_composite |= is_vector_or_matrix(&token.text);
                    self.push(&token.text, token);
                }
            }
            // A zero value is the one way to write a large value in a few tokens, and naga builds every element.
            if names_container && token.text == ")" && previous.is_some_and(|previous| previous.text == "(") {
                let message = "what is needed rests on the zero value of an array or a struct: write its elements out";
                return Err(self.error(ErrorKind::Limit, token, message));
            }
            at += len.max(1);
        }
        self.names_composite |= names_container;
        Ok(())
    }

    /// Fails for an expression that is past the limits, or that would end the declaration around it.
    fn check_extent(&mut self, tokens: &[Token]) -> Result<(), Error> {
        if let Some(excess) = tokens.get(MAX_EXPRESSION) {
            let message = format!("an expression has over {MAX_EXPRESSION} tokens");
            return Err(self.error(ErrorKind::Limit, excess, message));
        }
        self.longest_expression = self.longest_expression.max(tokens.len());
        let mut depth = 0_usize;
        for token in tokens {
            match &*token.text {
                "(" | "[" => depth += 1,
                ")" | "]" => depth = depth.saturating_sub(1),
                "{" | "}" | ";" | "@" | "#" | "$" => {
                    return Err(self.error(ErrorKind::Syntax, token, format!("unexpected `{}`", token.text)));
                }
                _ => {}
            }
            if depth > MAX_BRACKETS {
                return Err(self.error(ErrorKind::Limit, token, format!("brackets nest over {MAX_BRACKETS} deep")));
            }
        }
        Ok(())
    }
}
