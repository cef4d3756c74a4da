//! The public face of the writer.

use alloc::string::String;
use alloc::vec::Vec;

use super::body::Gaps;
use super::error::DeclarationError;
use super::target::{GlslLayout, Target};
use super::writer::Writer;
use crate::model::layout::TypeLayout;
use crate::value::types::Described;

/// Writes the shader's side of some structs, so that it has their GPU bytes.
///
/// ```
/// use native_struct_core::{ShaderDeclarations, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(encode(wgsl_uniform))]
/// struct Light {
///     color: [f32; 3],
///     casts_shadow: bool,
/// }
///
/// let wgsl = ShaderDeclarations::wgsl().add::<Light>().finish()?;
/// assert_eq!(wgsl, "struct Light {\n    color: vec3<f32>,\n    casts_shadow: u32,\n}\n");
/// # Ok::<(), native_struct_core::DeclarationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShaderDeclarations {
    target: Target,
    gaps: Gaps,
    structs: Vec<&'static TypeLayout>,
}

impl ShaderDeclarations {
    /// Starts declarations in WGSL.
    #[inline]
    pub const fn wgsl() -> Self {
        Self { target: Target::Wgsl, gaps: Gaps::Attributes, structs: Vec::new() }
    }

    /// Starts declarations in GLSL, for blocks of this layout.
    #[inline]
    pub const fn glsl(layout: GlslLayout) -> Self {
        Self { target: Target::Glsl(layout), gaps: Gaps::Members, structs: Vec::new() }
    }

    /// Writes each gap as padding members, and not with WGSL's `@size`, which naga_oil drops from an imported struct.
    #[inline]
    pub const fn padding_members(&mut self) -> &mut Self {
        self.gaps = Gaps::Members;
        self
    }

    /// Adds `T` and the structs within it. Each is declared once, however often it is added.
    pub fn add<T: Described>(&mut self) -> &mut Self {
        self.structs.push(T::__DESCRIPTOR);
        self
    }

    /// The declarations, after any `enable` or `#extension` that their types need.
    ///
    /// # Errors
    ///
    /// With each field whose type, offset or name the language cannot express.
    #[inline]
    pub fn finish(&self) -> Result<String, DeclarationError> {
        let mut writer = Writer::new(self.target, self.gaps);
        self.structs.iter().for_each(|ty| writer.add(ty));
        writer.finish()
    }
}
