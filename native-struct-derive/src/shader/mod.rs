//! Reads the shaders that `wgsl(…)` and `spirv(…)` name. A macro cannot see rustc's offsets, so it writes the shader's
//! side as constants, and core compares in the compiler.

#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod arguments;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod blocks;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod load;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod paths;
mod shaders;

pub(crate) use self::shaders::Shaders;
use crate::attrs::ShaderLanguage;
use crate::errors::Errors;
use crate::model::Container;
use crate::tokens::has_value_params;

pub(crate) fn read(container: &Container<'_>, errors: &mut Errors) -> Shaders {
    #[cfg_attr(not(any(feature = "build-spirv", feature = "build-wgsl")), expect(unused_mut))]
    let mut shaders = Shaders::default();
    for attr in &container.attrs.shaders {
        if has_value_params(&container.input.generics) {
            let message = "a generic struct has no one layout to compare: check each instance in a test, with \
                `verify::Shader`";
            errors.at(attr.span, message);
            continue;
        }
        match attr.language {
            #[cfg(feature = "build-wgsl")]
            ShaderLanguage::Wgsl => {
                let open = native_struct_reflect::shader::Source::wgsl_file;
                load::load(container, attr, open, &mut shaders, errors);
            }
            #[cfg(not(feature = "build-wgsl"))]
            ShaderLanguage::Wgsl => needs_feature(attr, "wgsl", errors),
            #[cfg(feature = "build-spirv")]
            ShaderLanguage::Spirv => {
                let open = native_struct_reflect::shader::Source::spirv_file;
                load::load(container, attr, open, &mut shaders, errors);
            }
            #[cfg(not(feature = "build-spirv"))]
            ShaderLanguage::Spirv => needs_feature(attr, "spirv", errors),
        }
    }
    shaders
}

#[cfg(not(all(feature = "build-spirv", feature = "build-wgsl")))]
fn needs_feature(attr: &crate::attrs::ShaderAttr, key: &str, errors: &mut Errors) {
    errors.at(
        attr.span,
        format!("`{key}(…)` needs the feature `build-{key}` of native-struct-core: add it in Cargo.toml"),
    );
}
