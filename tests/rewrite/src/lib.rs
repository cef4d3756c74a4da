//! Attributes that change a type after the derive has read it, or look as if they might.

use proc_macro::TokenStream;

/// Replaces the item with the attribute's arguments.
#[proc_macro_attribute]
pub fn replace_with(replacement: TokenStream, _item: TokenStream) -> TokenStream {
    replacement
}

/// Derives nothing, but lets a type have `#[serde(…)]`, which another derive cannot tell from a macro.
#[proc_macro_derive(Serialize, attributes(serde))]
pub fn derive_serialize(_item: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// Leaves the item as it is.
#[proc_macro_attribute]
pub fn unchanged(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}
