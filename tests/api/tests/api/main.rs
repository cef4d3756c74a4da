//! The public API, tested as a user's crate. One binary, because each costs a link.

mod support;

mod accessors;
mod allocators;
mod bitfields;
mod boxes;
mod buffer_model;
mod buffers;
mod bytes;
mod chains;
mod counted;
mod defaults;
mod enums;
mod foreign;
mod frame_model;
mod frames;
mod generics;
mod huge;
mod layout;
mod name_clashes;
mod newtypes;
mod no_accessors;
mod positions;
mod same_text;
mod soundness;
mod strided;
mod unions_and_packing;
mod vertices;
