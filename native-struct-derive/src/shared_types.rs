//! Lets fields of one type share its tokens, so that each bound and each size is written once.
//!
//! That two types read the same proves nothing: a constant can depend on its own line, and a path on the edition of the
//! macro that wrote it. So text only proposes a match. Generated code then uses the first field's tokens for both, and
//! the compiler checks them against each field, in its accessors or in `__check_fields`.

use quote::ToTokens;
use syn::Type;

use crate::shape::as_one_word;

/// The first of each way of writing a type.
#[derive(Default)]
pub(crate) struct SharedTypes<'a>(Vec<(String, &'a Type)>);

impl<'a> SharedTypes<'a> {
    /// The tokens to use for `ty`.
    pub(crate) fn share(&mut self, ty: &'a Type) -> &'a Type {
        let text = text_of(ty);
        // `$crate`, macros, calls and blocks differ from place to place in honest programs too, which must compile.
        if text.bytes().any(|byte| matches!(byte, b'$' | b'!' | b'(' | b'{')) {
            return ty;
        }
        if let Some((_, first)) = self.0.iter().find(|(known, _)| *known == text) {
            return first;
        }
        self.0.push((text, ty));
        ty
    }
}

pub(crate) fn text_of(ty: &Type) -> String {
    // Printing a whole stream is a round trip to the compiler.
    as_one_word(ty).map_or_else(|| ty.to_token_stream().to_string(), ToString::to_string)
}

/// Each of `types` once, with how often it occurs. Two are one only if they are the very same tokens.
pub(crate) fn distinct<'a>(types: &[&'a Type]) -> Vec<(&'a Type, usize)> {
    let mut counted: Vec<(&Type, usize)> = Vec::new();
    for &ty in types {
        match counted.iter_mut().find(|(known, _)| std::ptr::eq(*known, ty)) {
            Some((_, count)) => *count += 1,
            None => counted.push((ty, 1)),
        }
    }
    counted
}
