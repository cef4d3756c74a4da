//! Puts what the comparison found into words.

mod advice;
mod attributes;
mod notation;
mod sentences;
mod values;

pub use self::advice::Audience;
pub use self::sentences::{sentence, title};
pub use self::values::{override_mismatch, variant_mismatch};
