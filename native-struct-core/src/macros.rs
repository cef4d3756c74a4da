//! The macros that read a shader. Each passes the path of this crate on to the derive's crate, which does the work.

/// The value of a shader's constant, as a constant expression.
///
/// It is a number or a `bool` of the constant's type, or an array for a vector. An abstract number takes the type that is
/// wanted, as a literal without a suffix does. `wgsl(…)` takes `imports` and `defines`.
///
#[cfg_attr(feature = "build-wgsl", doc = "```")]
#[cfg_attr(not(feature = "build-wgsl"), doc = "```ignore")]
/// // const MAX_LIGHTS: u32 = 4 * 4;
/// const MAX_LIGHTS: u32 = native_struct_core::shader_const!(wgsl("shaders/examples.wgsl"), MAX_LIGHTS);
/// assert_eq!(MAX_LIGHTS, 16);
/// ```
#[macro_export]
macro_rules! shader_const {
    ($($input:tt)*) => { $crate::__macros::shader_const!($crate; $($input)*) };
}

/// The `[u32; 3]` of an entry point's workgroup size, from WGSL or SPIR-V.
///
/// A size that an override or a specialization constant sets needs its value in `defines`.
///
#[cfg_attr(feature = "build-wgsl", doc = "```")]
#[cfg_attr(not(feature = "build-wgsl"), doc = "```ignore")]
/// // @compute @workgroup_size(8, 8) fn blur() { … }
/// assert_eq!(native_struct_core::workgroup_size!(wgsl("shaders/examples.wgsl"), blur), [8, 8, 1]);
/// ```
#[macro_export]
macro_rules! workgroup_size {
    ($($input:tt)*) => { $crate::__macros::workgroup_size!($crate; $($input)*) };
}

/// An array with the [`VertexInputs`](crate::VertexInputs) of each `vertex` struct, for one vertex entry point.
///
/// Each input takes the field of its name, and otherwise the field at its location. Fields that the shader does not read
/// are left out. Where two fields could feed an input, say which after the struct, with the input's name or location, as in
/// `Instance { color: tint }`.
///
#[cfg_attr(feature = "build-wgsl", doc = "```")]
#[cfg_attr(not(feature = "build-wgsl"), doc = "```ignore")]
/// use native_struct_core::{prelude::*, vertex_inputs};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(vertex)]
/// struct Vertex { uv: [f32; 2], position: [f32; 3] }
///
/// // @vertex fn draw(@location(3) position: vec3f) …
/// let [inputs] = vertex_inputs!(wgsl("shaders/examples.wgsl", entry = "draw"), Vertex);
/// assert_eq!((inputs.attributes()[0].location(), inputs.attributes()[0].offset()), (3, 8));
/// ```
#[macro_export]
macro_rules! vertex_inputs {
    ($($input:tt)*) => { $crate::__macros::vertex_inputs!($crate; $($input)*) };
}
