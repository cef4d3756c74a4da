//! The macros that read a shader. Each passes the path of this crate on to the derive's crate, which does the work.

/// The value of a shader's constant, as a constant expression.
///
/// It is a number or a `bool` of the constant's type, or an array for a vector. An abstract number takes the type that is
/// wanted, as a literal without a suffix does. `wgsl(…)` takes `imports` and `defines`.
///
/// ```ignore
/// // const MAX_LIGHTS: u32 = 4 * 4;
/// const MAX_LIGHTS: usize = shader_const!(wgsl("shaders/scene.wgsl"), MAX_LIGHTS) as usize;
/// ```
#[macro_export]
macro_rules! shader_const {
    ($($input:tt)*) => { $crate::__macros::shader_const!($crate; $($input)*) };
}

/// The `[u32; 3]` of an entry point's workgroup size, from WGSL or SPIR-V.
///
/// A size that an override or a specialization constant sets needs its value in `defines`.
///
/// ```ignore
/// const STEP: [u32; 3] = workgroup_size!(wgsl("shaders/step.wgsl"), step);
/// pass.dispatch_workgroups(len.div_ceil(STEP[0]), 1, 1);
/// ```
#[macro_export]
macro_rules! workgroup_size {
    ($($input:tt)*) => { $crate::__macros::workgroup_size!($crate; $($input)*) };
}

/// An array with the [`VertexInputs`](crate::VertexInputs) of each `vertex` struct, for one vertex entry point.
///
/// Each input takes the field of its name, and otherwise the field at its location. Fields that the shader does not read
/// are left out. Where two fields could feed an input, say which after the struct, with the input's name or location.
///
/// ```ignore
/// const INPUTS: [VertexInputs; 2] =
///     vertex_inputs!(wgsl("shaders/mesh.wgsl", entry = "vs_main"), Vertex, Instance { color: tint });
/// ```
#[macro_export]
macro_rules! vertex_inputs {
    ($($input:tt)*) => { $crate::__macros::vertex_inputs!($crate; $($input)*) };
}
