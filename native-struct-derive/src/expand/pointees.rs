//! Describes the types that a struct's pointers name.

use proc_macro2::TokenStream;

use crate::model::Container;

/// The statements that give `__description`, a `&mut Description`, its named types.
pub(super) fn describe(_container: &Container<'_>) -> TokenStream {
    TokenStream::new()
}
