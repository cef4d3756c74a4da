//! A shader's types as constant data.

pub(crate) mod model;
pub(crate) mod names;
pub(crate) mod place;
pub(crate) mod value;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::place::ShaderPlace;

    /// Every name that the description of a block uses, so that no name of the user's can stand in for one.
    pub mod shader_model {
        pub use core::option::Option::{None, Some};

        pub use super::super::model::*;
    }
}
