//! `verify::CHeader`, with real compilers.

mod advice;
mod assertions;
mod bad_input;
mod bit_fields;
mod cpp;
mod environment;
mod generated;
mod kernels;
mod kinds;
mod members;
mod opencl;
mod scratch;
mod support;
mod targets;
mod unions;
mod values;
