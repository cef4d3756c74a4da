//! Splits a declaration into its members, attributes and types. Types and expressions stay tokens, for naga.

use super::conditions::Conditions;
use super::context::Context;
use super::file::{Declaration, File};
use super::index::{ItemKind, Test};
use super::lexer::is_name;
use super::tokens::{self, Token, UnsetFlag};
use crate::shader::error::{Error, ErrorKind};

const MAX_BLOCK_NESTING: usize = 32;

/// A member of a struct, a parameter of a function, or a variable.
#[derive(Clone)]
pub(super) struct TypedName {
    pub(super) attributes: Vec<Attribute>,
    pub(super) name: Token,
    pub(super) ty: Vec<Token>,
}

#[derive(Clone)]
pub(super) struct Attribute {
    pub(super) name: Token,
    /// The arguments with their parentheses.
    pub(super) arguments: Vec<Token>,
}

impl TypedName {
    pub(super) fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name.text == name)
    }
}

/// The members of a struct, or the parameters of a function, without those that `@if` turns off.
pub(super) fn members(
    context: &Context<'_>,
    declaration: &Declaration,
    unset: UnsetFlag,
) -> Result<Vec<TypedName>, Error> {
    let tokens = tokens::body(context, declaration, unset)?;
    let mut parser = DeclarationParser::new(context, declaration, &tokens, unset);
    parser.rest = tokens.get(2..).unwrap_or_default();
    if declaration.item().kind == ItemKind::Struct {
        parser.expect("{")?;
    } else {
        let [_, parameters @ .., _] = parser.parenthesized()? else { return Err(parser.expected("`(`")) };
        parser.rest = parameters;
    }
    let members = parser.members(0, true)?;
    if parser.rest.is_empty() { Ok(members) } else { Err(parser.expected("a member")) }
}

/// A variable. A `binding_array` gives the type of one descriptor.
pub(super) fn variable(context: &Context<'_>, declaration: &Declaration, unset: UnsetFlag) -> Result<TypedName, Error> {
    let whole = whole_variable(context, declaration, unset)?;
    let ty = match &whole.ty[..] {
        [head, _, arguments @ .., _] if head.text == "binding_array" => first_argument(arguments),
        ty => ty,
    };
    Ok(TypedName { ty: ty.to_vec(), ..whole })
}

/// A variable with all of its type.
pub(super) fn whole_variable(
    context: &Context<'_>,
    variable: &Declaration,
    unset: UnsetFlag,
) -> Result<TypedName, Error> {
    let tokens = tokens::body(context, variable, unset)?;
    let mut parser = DeclarationParser::new(context, variable, after_address_space(&tokens).1, unset);
    let name = parser.name_and_colon()?;
    Ok(TypedName { attributes: attributes(context, variable, unset)?, name, ty: parser.rest.to_vec() })
}

/// Splits the tokens of a variable into what stands between `var<` and `>`, and what follows.
pub(super) fn after_address_space(tokens: &[Token]) -> (&[Token], &[Token]) {
    match tokens {
        [_, open, rest @ ..] if open.text == "<" => {
            let len = rest.iter().position(|token| token.text == ">").unwrap_or(rest.len());
            (&rest[..len], rest.get(len + 1..).unwrap_or_default())
        }
        _ => (&[], tokens.get(1..).unwrap_or_default()),
    }
}

/// The attributes before a declaration.
pub(super) fn attributes(
    context: &Context<'_>,
    declaration: &Declaration,
    unset: UnsetFlag,
) -> Result<Vec<Attribute>, Error> {
    let before = tokens::before(context, declaration, unset)?;
    let mut parser = DeclarationParser::new(context, declaration, &before, unset);
    let mut attributes = Vec::new();
    while let [first, rest @ ..] = parser.rest {
        if first.text == "@" {
            attributes.extend(parser.attributes()?);
        } else {
            parser.rest = rest;
        }
    }
    Ok(attributes)
}

/// The name that a type consists of, if it is nothing but a name with its qualifiers.
pub(super) fn as_path(ty: &[Token]) -> Option<&[Token]> {
    (!ty.is_empty() && path_len(ty) == ty.len()).then_some(ty)
}

/// How many of the first tokens form a name with its qualifiers, as `types::Light` does.
pub(super) fn path_len(tokens: &[Token]) -> usize {
    if !tokens.first().is_some_and(|first| is_name(&first.text)) {
        return 0;
    }
    let pairs = tokens[1..].as_chunks().0.iter();
    1 + 2 * pairs.take_while(|[separator, name]| separator.text == "::" && is_name(&name.text)).count()
}

fn first_argument(arguments: &[Token]) -> &[Token] {
    let mut depth = 0_isize;
    let end = arguments.iter().position(|token| {
        depth += isize::from(token.text == "<") - isize::from(token.text == ">");
        depth == 0 && token.text == ","
    });
    &arguments[..end.unwrap_or(arguments.len())]
}

struct DeclarationParser<'a> {
    conditions: Conditions<'a>,
    file: &'a File,
    rest: &'a [Token],
    /// Where to point when the tokens have run out.
    end: usize,
    unset: UnsetFlag,
}

impl<'a> DeclarationParser<'a> {
    fn new(context: &'a Context<'a>, declaration: &'a Declaration, tokens: &'a [Token], unset: UnsetFlag) -> Self {
        let end = tokens.last().map_or(declaration.item().keyword, |last| last.range.end);
        Self {
            conditions: Conditions::new(context, &declaration.file),
            file: &declaration.file,
            rest: tokens,
            end,
            unset,
        }
    }

    fn take(&mut self, count: usize) -> &'a [Token] {
        let taken;
        (taken, self.rest) = self.rest.split_at(count);
        taken
    }

    fn is_at(&self, text: &str) -> bool {
        self.rest.first().is_some_and(|first| first.text == text)
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_next = self.is_at(text);
        if is_next {
            self.take(1);
        }
        is_next
    }

    fn expect(&mut self, text: &str) -> Result<(), Error> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    fn expected(&self, what: &str) -> Error {
        match self.rest.first() {
            Some(next) => {
                self.file.error(ErrorKind::Syntax, next.range.start, format!("expected {what}, found `{}`", next.text))
            }
            None => self.file.error(ErrorKind::Syntax, self.end, format!("expected {what}")),
        }
    }

    fn name(&mut self) -> Result<Token, Error> {
        tokens::check_defines(self.file, self.rest.get(..1).unwrap_or_default())?;
        match self.rest.first() {
            Some(name) if is_name(&name.text) => Ok(self.take(1)[0].clone()),
            _ => Err(self.expected("a name")),
        }
    }

    fn name_and_colon(&mut self) -> Result<Token, Error> {
        let name = self.name()?;
        self.expect(":")?;
        Ok(name)
    }

    /// The tokens from a `(` to its `)`, or none if no `(` is next.
    fn parenthesized(&mut self) -> Result<&'a [Token], Error> {
        if !self.is_at("(") {
            return Ok(&[]);
        }
        let mut depth = 0_isize;
        let end = self.rest.iter().position(|token| {
            depth += isize::from(token.text == "(") - isize::from(token.text == ")");
            depth == 0
        });
        let unclosed = || self.file.error(ErrorKind::Syntax, self.rest[0].range.start, "this `(` is not closed");
        let end = end.ok_or_else(unclosed)?;
        Ok(self.take(end + 1))
    }

    fn attributes(&mut self) -> Result<Vec<Attribute>, Error> {
        let mut attributes = Vec::new();
        while self.eat("@") {
            attributes.push(Attribute { name: self.name()?, arguments: self.parenthesized()?.to_vec() });
        }
        Ok(attributes)
    }

    /// The members of a block that is off are parsed, but none of their flags is asked for.
    fn members(&mut self, depth: usize, is_live: bool) -> Result<Vec<TypedName>, Error> {
        let (mut members, mut otherwise) = (Vec::new(), None);
        while !self.rest.is_empty() && !self.is_at("}") {
            let mut attributes = self.attributes()?;
            let is_live = is_live && self.is_on(&mut attributes, &mut otherwise)?;
            if depth < MAX_BLOCK_NESTING && self.eat("{") {
                members.extend(self.members(depth + 1, is_live)?);
                self.expect("}")?;
                self.eat(",");
            } else {
                let (name, ty) = (self.name_and_colon()?, self.ty()?.to_vec());
                members.extend(is_live.then_some(TypedName { attributes, name, ty }));
            }
        }
        Ok(members)
    }

    /// Removes a member's conditions, and says whether they hold. `otherwise` is whether an `@else` would be taken.
    fn is_on(&self, attributes: &mut Vec<Attribute>, otherwise: &mut Option<bool>) -> Result<bool, Error> {
        let (mut is_on, earlier) = (true, otherwise.take());
        for Attribute { name, arguments } in
            attributes.extract_if(.., |it| matches!(&*it.name.text, "if" | "elif" | "else"))
        {
            let is_reached = if name.text == "if" { Some(true) } else { earlier };
            let is_reached = is_reached.ok_or_else(|| {
                self.file.error(ErrorKind::Syntax, name.range.start, format!("`@{}` follows no `@if`", name.text))
            })?;
            let verdict = if is_reached && name.text != "else" {
                let end = arguments.last().unwrap_or(&name).range.end;
                self.conditions.evaluate(name.range.end..end, Test::True)
            } else {
                Ok(is_reached)
            };
            let (holds, fails) = match (verdict, self.unset) {
                (Ok(holds), _) => (holds, !holds),
                (Err(_), UnsetFlag::Include) => (true, true),
                (Err(error), UnsetFlag::Fail) => return Err(error),
            };
            is_on &= holds;
            *otherwise = (name.text != "else").then_some(is_reached && fails);
        }
        Ok(is_on)
    }

    /// A type may hold commas and comparisons, so its end is found by the start of the next member.
    fn ty(&mut self) -> Result<&'a [Token], Error> {
        let is_any = |index: usize, texts: &[&str]| self.rest.get(index).is_some_and(|it| texts.contains(&&*it.text));
        let ends_at = |index: usize| {
            let starts_member = |index: usize| is_any(index + 1, &[":"]);
            let is_last =
                index + 1 == self.rest.len() || is_any(index + 1, &["@", "}", "{"]) || starts_member(index + 1);
            let is_separator = is_last && is_any(index, &[","]);
            is_separator || is_any(index, &["}", "{", "@", ";", ":"]) || (index > 0 && starts_member(index))
        };
        let end = (0..self.rest.len()).find(|index| ends_at(*index)).unwrap_or(self.rest.len());
        if end == 0 {
            return Err(self.expected("a type"));
        }
        let ty = self.take(end);
        if self.eat(",") || self.rest.is_empty() || self.is_at("}") { Ok(ty) } else { Err(self.expected("`,`")) }
    }
}
