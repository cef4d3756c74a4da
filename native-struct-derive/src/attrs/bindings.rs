//! The attributes of a struct that derives `Bindings`, and of its fields.

use native_struct_names::Stages;
use proc_macro2::Ident;
use syn::punctuated::Punctuated;
use syn::{Attribute, Token, Type};

use super::container::{ContainerAttrs, ShaderLanguage, rename_rule, shader};
use super::entry::{Entry, Expr, Literal32, for_each_entry};
use super::keys::{CRATE_EXAMPLE, Key, Syntax, syntax};
use crate::errors::{Errors, suggest};

#[derive(Clone, Copy, PartialEq)]
enum GroupKey {
    Wgsl,
    Spirv,
    Group,
    RenameAll,
    Crate,
}

impl Key for GroupKey {
    const ALL: &[Syntax<Self>] = &[
        syntax(Self::Wgsl, "wgsl", "wgsl(\"shaders/scene.wgsl\")"),
        syntax(Self::Spirv, "spirv", "spirv(\"$OUT_DIR/scene.spv\")"),
        syntax(Self::Group, "group", "group = 1"),
        syntax(Self::RenameAll, "rename_all", "rename_all = \"camelCase\""),
        syntax(Self::Crate, "crate", CRATE_EXAMPLE),
    ];

    type Misplaced = BindingKey;
    const PLACE_OF_MISPLACED: &str = "a field";

    fn may_repeat(self) -> bool {
        matches!(self, Self::Wgsl | Self::Spirv)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum BindingKey {
    Holds,
    CName,
    Binding,
    Count,
    Visibility,
    NonFiltering,
    DynamicOffset,
}

impl Key for BindingKey {
    const ALL: &[Syntax<Self>] = &[
        syntax(Self::Holds, "holds", "holds = [Particle]"),
        syntax(Self::CName, "c_name", "c_name = \"shadowMap\""),
        syntax(Self::Binding, "binding", "binding = 2"),
        syntax(Self::Count, "count", "count = 256"),
        syntax(Self::Visibility, "visibility", "visibility(vertex, fragment)"),
        syntax(Self::NonFiltering, "non_filtering", "non_filtering"),
        syntax(Self::DynamicOffset, "dynamic_offset", "dynamic_offset"),
    ];

    type Misplaced = GroupKey;
    const PLACE_OF_MISPLACED: &str = "the struct";
}

/// The struct's attributes, and its `group`, which is 0 unless it is given.
pub(crate) fn group_attrs(attrs: &[Attribute], errors: &mut Errors) -> (ContainerAttrs, u32) {
    let (mut this, mut group) = (ContainerAttrs::default(), 0);
    for_each_entry(attrs, errors, |key, mut entry| match key {
        GroupKey::Wgsl => this.shaders.extend(shader(&mut entry, ShaderLanguage::Wgsl)),
        GroupKey::Spirv => this.shaders.extend(shader(&mut entry, ShaderLanguage::Spirv)),
        GroupKey::Group => group = entry.value::<Literal32>().map_or(0, |attr| attr.value.0),
        GroupKey::RenameAll => this.rename_all = rename_rule(&mut entry),
        GroupKey::Crate => this.crate_path = entry.value().map(|attr| attr.value),
    });
    (this, group)
}

#[derive(Default)]
pub(crate) struct BindingAttrs {
    pub(crate) holds: Option<Type>,
    pub(crate) c_name: Option<String>,
    pub(crate) binding: Option<u32>,
    pub(crate) count: Option<Expr>,
    pub(crate) visibility: Option<Stages>,
    pub(crate) is_non_filtering: bool,
    pub(crate) has_dynamic_offset: bool,
}

impl BindingAttrs {
    pub(crate) fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut this = Self::default();
        for_each_entry(attrs, errors, |key, mut entry| match key {
            BindingKey::Holds => this.holds = entry.value().map(|attr| attr.value),
            BindingKey::CName => this.c_name = entry.name(),
            BindingKey::Binding => this.binding = entry.value::<Literal32>().map(|attr| attr.value.0),
            BindingKey::Count => this.count = entry.expr().map(|attr| attr.value),
            BindingKey::Visibility => this.visibility = stages(&mut entry),
            BindingKey::NonFiltering => this.is_non_filtering = entry.flag().is_some(),
            BindingKey::DynamicOffset => this.has_dynamic_offset = entry.flag().is_some(),
        });
        this
    }
}

fn stages(entry: &mut Entry<'_>) -> Option<Stages> {
    let mut stages = Stages::NONE;
    for ident in entry.list(Punctuated::<Ident, Token![,]>::parse_terminated)?.value {
        let word = ident.to_string();
        match Stages::named(&word) {
            Some(stage) => stages = stages | stage,
            None => entry
                .errors
                .on(ident, format!("unknown stage `{word}`: {}", suggest(&word, &mut Stages::NAMES.into_iter()))),
        }
    }
    Some(stages)
}
