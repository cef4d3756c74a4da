//! Random structs, changes to them, and their source in each language.

pub(crate) mod declaration;
pub(crate) mod layout;
pub(crate) mod mutate;
pub(crate) mod rust;
pub(crate) mod shader;
