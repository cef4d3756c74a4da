//! Both sides as constant data: a shader's types, Rust's layout, and where each part of a value lies on the GPU.

pub(crate) mod layout;
#[allow(missing_docs, reason = "it is public only to native-struct-core")]
pub(crate) mod placement;
pub(crate) mod shader;
pub(crate) mod summary;
pub(crate) mod vertex;
