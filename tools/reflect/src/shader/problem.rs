//! What is wrong where the fields or the variants of a Rust type are paired with a shader's declarations.

use super::error::{Error, ErrorKind};

/// One mistake.
#[derive(Clone, Debug)]
pub struct Problem {
    /// What the user should look at.
    pub blame: Blame,
    /// What is wrong, and what to do.
    pub message: String,
}

/// What a [`Problem`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The field or the variant at this index.
    Member(usize),
    /// The type, which lacks a member.
    Type,
    /// The shader at this index, which cannot be read.
    Shader(usize, ErrorKind),
}

impl Problem {
    pub(super) fn member(index: usize, message: String) -> Self {
        Self { blame: Blame::Member(index), message }
    }

    pub(super) fn lacking(message: String) -> Self {
        Self { blame: Blame::Type, message }
    }

    pub(super) fn unread(shader: usize, error: &Error) -> Self {
        Self { blame: Blame::Shader(shader, error.kind), message: error.with_its_detail() }
    }
}

/// Takes from `left_over` the one whose name is most like `wanted`. A renaming is one mistake, though it leaves a
/// member and a declaration without a partner.
pub(super) fn take_nearest<T>(left_over: &mut Vec<T>, wanted: &str, name_of: impl Fn(&T) -> &str) -> Option<T> {
    let distances = left_over.iter().map(|other| native_struct_names::distance(wanted, name_of(other)));
    let (index, _) = distances.enumerate().min_by_key(|(_, distance)| *distance)?;
    Some(left_over.remove(index))
}

/// How a field comes to have the shader's `name`.
pub(super) fn renaming_advice(c_name: &str, name: &str) -> String {
    let fix = if native_struct_names::is_alike(c_name, name) { "put `rename_all` on the struct" } else { "rename it" };
    format!("{fix}, or mark it `#[native(c_name = \"{name}\")]`")
}
