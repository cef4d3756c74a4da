//! Draws both sides of a comparison, one below the other.

use std::format;
use std::string::String;

use native_struct_reflect::shader::{Struct, Type, TypeId, Types};

use crate::StructLayout;
use crate::verify::gpu_layout::gpu_layout;

/// A longer name does not widen its column.
const MAX_NAME_WIDTH: usize = 64;

pub(super) fn tables(rust: &[&'static StructLayout], types: &Types, shader: TypeId) -> String {
    let mut text: String = rust.iter().map(|layout| format!("{}\n\n", gpu_layout(layout))).collect();
    text += &format!("the shader's {}", types.name(shader));
    if let Type::Struct(owner) = types.get(shader) {
        text += &members(types, owner);
    }
    text
}

fn members(types: &Types, owner: &Struct) -> String {
    let are_inputs = owner.members.iter().all(|member| member.location.is_some());
    let heading = if are_inputs { "location" } else { "offset" };
    let names = owner.members.iter().map(|member| member.name.as_deref().unwrap_or("-"));
    let width = names.clone().map(|name| name.chars().count()).fold("member".len(), usize::max).min(MAX_NAME_WIDTH);
    let mut text = format!("\n{heading}  {:width$}  type", "member");
    for (member, name) in owner.members.iter().zip(names) {
        let (position, strides) = match member.location {
            Some(location) if are_inputs => (location as usize, String::new()),
            _ => (member.offset, types.strides(member.ty)),
        };
        text += &format!("\n{position:>0$}  {name:width$}  {1}{strides}", heading.len(), types.name(member.ty));
    }
    text
}
