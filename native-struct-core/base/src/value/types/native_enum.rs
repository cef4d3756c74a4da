//! What `native_enum!` and a derived enum have in common.

use core::fmt::{self, Debug, Formatter};

use super::{NativeType, NoPadding};

/// An enum whose values `check_enum` can list.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no named values",
    note = "declare it with `native_enum!`, or derive `NativeType` on an enum"
)]
pub trait NamedValues: NativeType + NoPadding + 'static {
    /// Each value with its name, in the order of declaration.
    const NAMED_VALUES: &'static [(&'static str, Self)];

    /// The number of a value.
    fn number(self) -> i128;
}

/// Prints a value by its name, or else as `Type(number)`.
pub fn fmt_enum(ty: &str, name: Option<&str>, number: &dyn Debug, f: &mut Formatter<'_>) -> fmt::Result {
    match name {
        Some(name) => f.pad(name),
        None => write!(f, "{ty}({number:?})"),
    }
}
