//! One part of a value among its GPU bytes: `gpu_field!`.

pub(crate) mod field;
pub(crate) mod path;
pub(crate) mod route;
