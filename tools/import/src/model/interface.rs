//! What a shader has beside its structs: its constants, and its groups of bindings.

use native_struct_names::Stages;
use native_struct_names::resource::Resource;

use super::shader::ShaderFile;
use super::ty::Type;
use crate::options::BindingsApi;

#[derive(Debug)]
pub(crate) struct Interface {
    pub(crate) file: ShaderFile,
    pub(crate) constants: Vec<ShaderConstant>,
    pub(crate) groups: Vec<Group>,
}

#[derive(Debug)]
pub(crate) struct ShaderConstant {
    pub(crate) name: String,
    /// Its type, or why its value cannot be known.
    pub(crate) ty: Result<Type, String>,
}

#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) number: u32,
    pub(crate) api: BindingsApi,
    pub(crate) bindings: Vec<GroupBinding>,
}

#[derive(Debug)]
pub(crate) struct GroupBinding {
    /// It is empty if the module has no name for it.
    pub(crate) name: String,
    /// Its number, if its name alone does not choose it.
    pub(crate) number: Option<u32>,
    pub(crate) resource: Resource,
    /// What a buffer holds.
    pub(crate) held: Option<Held>,
    pub(crate) array: Option<ArrayLength>,
    /// Its stages, if the shader does not show them.
    pub(crate) visibility: Option<Stages>,
    pub(crate) is_non_filtering: bool,
}

#[derive(Debug)]
pub(crate) struct Held {
    pub(crate) ty: Type,
    pub(crate) is_slice: bool,
}

/// Who says how many descriptors an array has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArrayLength {
    Shader,
    User,
}
