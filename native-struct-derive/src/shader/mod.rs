//! Reads the shaders that `wgsl(…)` and `spirv(…)` name. A macro cannot see rustc's offsets or types, so it writes the
//! shader's side as constants, and core compares in the compiler.

#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod arguments;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod bindings;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod blocks;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod checks;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod constants;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod enums;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod invocation;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod load;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod open;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod overrides;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod paths;
mod shaders;
#[cfg(not(any(feature = "build-spirv", feature = "build-wgsl")))]
mod unread;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod vertex_inputs;

pub(crate) use self::shaders::Shaders;
#[cfg(not(any(feature = "build-spirv", feature = "build-wgsl")))]
pub(crate) use self::unread::{bindings, check_enum, read, shader_const, vertex_inputs, workgroup_size};
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
pub(crate) use self::{
    bindings::bindings,
    constants::{shader_const, workgroup_size},
    enums::check_enum,
    load::read,
    vertex_inputs::vertex_inputs,
};
