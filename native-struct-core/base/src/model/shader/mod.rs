//! A shader's types as constant data.

pub(crate) mod lookup;
pub(crate) mod model;
#[cfg(feature = "comparison")]
pub(crate) mod packed;
pub(crate) mod place;
pub(crate) mod value;
