//! The public API, tested as a user's crate. One binary, because each costs a link.

mod support;

mod accessors;
mod allocators;
mod bitfields;
mod boxes;
mod buffer_model;
mod buffers;
mod bytes;
mod counted;
mod defaults;
mod frame_model;
mod frames;
mod generics;
mod layout;
mod newtypes;
mod soundness;
mod strided;
mod unions_and_packing;
