//! Builds and compares text in a `const fn`, where `format_args!` and `==` on strings are not available.

mod message;
mod words;

pub use self::message::Message;
pub(crate) use self::words::{has_line, is_same_text, next_word};
