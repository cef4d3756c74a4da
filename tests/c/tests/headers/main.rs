//! `verify::CHeader`, with real compilers.

mod assertions;
mod bad_input;
mod bit_fields;
mod environment;
mod members;
mod opencl;
mod support;
mod targets;
mod unions;
