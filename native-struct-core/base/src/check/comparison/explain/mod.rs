//! Puts what the comparison found into words.

mod advice;
mod attributes;
mod notation;
mod sentences;

pub use self::advice::Audience;
pub use self::sentences::{sentence, title};
