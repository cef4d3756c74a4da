//! `verify::CHeader`, with real compilers.

mod advice;
mod arguments;
mod assertions;
mod bad_input;
mod bit_fields;
mod cpp;
mod cuda;
mod environment;
mod kernels;
mod kinds;
mod members;
mod opencl;
mod pointers;
mod support;
mod targets;
mod toolkit;
mod unions;
mod values;
