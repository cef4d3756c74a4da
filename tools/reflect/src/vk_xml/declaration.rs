//! The C declarations that the registry holds as text: `const char* const* names`, `float m[3][4]`, `int v:3`.

use std::fmt;
use std::str::FromStr;

use super::error::{Error, Result};

/// A member or a parameter.
#[derive(Debug)]
pub struct Declaration {
    /// The name in C.
    pub name: String,
    /// The type, or an array's element type.
    pub ty: CType,
    /// The array lengths as written, outermost first.
    pub dimensions: Vec<String>,
    /// The width of a bitfield.
    pub bit_width: Option<u32>,
}

/// A named type behind any number of pointers.
#[derive(Debug)]
pub struct CType {
    /// The name.
    pub base: String,
    /// Whether the type is written `struct Base`, as it must be before its `typedef`.
    has_tag: bool,
    /// What each pointer allows, innermost first.
    pub pointers: Vec<Access>,
}

/// Whether a pointee is `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The pointee can only be read.
    Const,
    /// The pointee can be written too.
    Mut,
}

fn is_word_char(char: char) -> bool {
    char.is_ascii_alphanumeric() || char == '_' || !char.is_ascii() && !char.is_whitespace()
}

impl FromStr for Declaration {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rest, width) = text.split_once(':').map_or((text, None), |(rest, width)| (rest, Some(width.trim())));
        let mut parts = rest.split('[').map(str::trim);
        let typed_name = parts.next().unwrap_or_default();
        let (ty, name) = typed_name.split_at(typed_name.trim_end_matches(is_word_char).len());
        let parse = || {
            if name.is_empty() {
                return Err(Error::new("it has no name"));
            }
            let dimension = |part: &str| Some(part.strip_suffix(']')?.trim().to_owned());
            let dimensions: Option<_> = parts.map(dimension).collect();
            Ok(Self {
                name: name.to_owned(),
                ty: ty.parse()?,
                dimensions: dimensions.ok_or_else(|| Error::new("a `]` is missing"))?,
                bit_width: width.map(str::parse).transpose()?,
            })
        };
        parse().map_err(|error| error.context(format!("cannot read the declaration `{}`", text.trim())))
    }
}

impl FromStr for CType {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut base, mut has_tag, mut pointers, mut access) = (None, false, Vec::new(), Access::Mut);
        for token in text.replace('*', " * ").split_whitespace() {
            match token {
                "const" => access = Access::Const,
                "struct" => has_tag = true,
                "*" => pointers.push(std::mem::replace(&mut access, Access::Mut)),
                word if base.is_none() && word.chars().all(is_word_char) => base = Some(word.to_owned()),
                other => return Err(Error::new(format!("`{other}` is unexpected"))),
            }
        }
        Ok(Self { base: base.ok_or_else(|| Error::new("it has no type"))?, has_tag, pointers })
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.name)?;
        self.dimensions.iter().try_for_each(|length| write!(f, "[{length}]"))?;
        self.bit_width.iter().try_for_each(|width| write!(f, ":{width}"))
    }
}

impl fmt::Display for CType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let qualifier = if self.pointers.first() == Some(&Access::Const) { "const " } else { "" };
        write!(f, "{qualifier}{}{}", if self.has_tag { "struct " } else { "" }, self.base)?;
        self.pointers.iter().enumerate().try_for_each(|(depth, access)| {
            f.write_str(if depth > 0 && *access == Access::Const { " const*" } else { "*" })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_print_as_they_were_written() {
        for text in ["const char* const* names", "const struct Base* pNext", "void** out", "float m[3][N]", "int v:3"] {
            assert_eq!(text.parse::<Declaration>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn const_belongs_to_the_pointee_of_the_next_pointer() {
        let Declaration { name, ty, .. } = "const void **p".parse().unwrap();
        assert_eq!((&*name, &*ty.base, &*ty.pointers), ("p", "void", &[Access::Const, Access::Mut][..]));
    }

    #[test]
    fn unknown_syntax_is_refused() {
        for text in ["", "lonely", "int*", "int a[3", "int a:b", "unsigned int a", "void (*f)(void)"] {
            let error = text.parse::<Declaration>().err().unwrap();
            assert!(error.to_string().starts_with(&format!("cannot read the declaration `{text}`: ")), "{error}");
        }
    }
}
