//! An attribute macro that changes a type after the derive has read it.

use proc_macro::TokenStream;

/// Replaces the item with the attribute's arguments.
#[proc_macro_attribute]
pub fn replace_with(replacement: TokenStream, _item: TokenStream) -> TokenStream {
    replacement
}
