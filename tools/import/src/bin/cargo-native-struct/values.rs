//! The words for the library's enums. They derive nothing of clap's, which would tie the library's API to its version.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use native_struct_import::{BindingsApi, Language, Math, ShaderSource};

type Words<T> = &'static [(&'static str, T)];

pub(crate) const LANGUAGES: Words<Language> = &[
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("cuda", Language::Cuda),
    ("opencl", Language::OpenCl),
    ("vk-xml", Language::VkXml),
    ("wgsl", Language::Wgsl),
    ("spirv", Language::Spirv),
];

pub(crate) const MATH_CRATES: Words<Math> =
    &[("arrays", Math::Arrays), ("glam", Math::Glam), ("nalgebra", Math::Nalgebra)];

pub(crate) const BINDINGS_APIS: Words<BindingsApi> =
    &[("wgpu", BindingsApi::Wgpu31), ("wgpu-30", BindingsApi::Wgpu30), ("ash", BindingsApi::Ash)];

pub(crate) const SHADER_SOURCES: Words<ShaderSource> =
    &[("glsl", ShaderSource::Glsl), ("hlsl", ShaderSource::Hlsl), ("slang", ShaderSource::Slang)];

pub(crate) fn one_of<T: Copy + Send + Sync>(words: Words<T>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.iter().map(|(word, _)| *word)).map(move |given| {
        let (_, value) = words.iter().find(|(word, _)| *word == given).expect("clap takes no other word");
        *value
    })
}
