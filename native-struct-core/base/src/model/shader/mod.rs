//! A shader's types as constant data.

pub(crate) mod lookup;
pub(crate) mod model;
pub(crate) mod place;
pub(crate) mod value;
