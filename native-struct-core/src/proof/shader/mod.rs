//! Shader rules: checks a struct against a language's layout rules, and lists the fixes that make it pass.
//!
//! One walk does both. It lays the struct out as the shader would, and beside it as rustc would once every fix so far
//! is applied. So each fix allows for the ones before it, and a struct passes if it needs none.

mod fix;
mod measure;
mod place;
mod rule;
mod spelling;
mod wording;

use self::fix::{Fixes, Listing};
use self::measure::{Remedies, Walk};
use self::rule::ShaderRule;
pub use self::rule::shader_rule;
use crate::layout::StructLayout;

/// Panics with every fix that `layout` needs to follow the rule of this name, if it needs any.
#[track_caller]
pub const fn check_rule(layout: &'static StructLayout, name: &str) {
    let rule = match super::rule_name::shader_rule(name).name.as_bytes() {
        b"std140" => shader_rule::std140,
        b"std430" => shader_rule::std430,
        b"scalar" => shader_rule::scalar,
        b"wgsl_uniform" => shader_rule::wgsl_uniform,
        b"wgsl_storage" => shader_rule::wgsl_storage,
        _ => shader_rule::opencl,
    };
    check_shader_rule(layout, rule);
}

/// Panics with every fix that `layout` needs to follow `rule`, if it needs any.
#[track_caller]
pub const fn check_shader_rule(layout: &'static StructLayout, rule: &'static ShaderRule) {
    let mut walk = Walk::over(layout, Remedies::NONE, Fixes::silent(rule));
    if !walk.differs && walk.fixes.is_empty() {
        return;
    }
    let mut remedies = Remedies::NONE;
    // Filling tails moves the shader's members, so it is settled before alignments are judged.
    if walk.needs.fill_tails {
        remedies.fill_tails = true;
        walk = Walk::over(layout, remedies, Fixes::silent(rule));
    }
    remedies.lower_alignments = walk.needs.lower_alignments;

    let mut listing = Listing::new(layout, rule);
    let has_short_array = Walk::over(layout, remedies, Fixes::listed(rule, &mut listing)).has_short_array;
    listing.panic(has_short_array)
}
