//! The public API, tested as a user's crate. One binary, because each costs a link.

mod support;

mod bitfields;
mod counted;
mod generics;
mod unions_and_packing;
