//! Puts what the comparison found into words.

mod advice;
mod attributes;
mod notation;
mod sentences;

pub(crate) use self::advice::Audience;
pub(crate) use self::sentences::{sentence, title};
