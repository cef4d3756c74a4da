//! Does what a line of the compiler's error says, knowing nothing of layouts.

use super::model::{Case, Field, Struct, Type};

/// `fix` is a line such as ``- `Light::color` is at 4, std140 needs 16: add `_pad0: [u8; 12]` before it``.
pub(super) fn apply(fix: &str, cases: &mut [Case]) {
    // What is in brackets at the end is advice, or an alternative.
    let orders = fix.split_once(" (").map_or(fix, |(orders, _)| orders);
    let pieces: Vec<_> = orders.split('`').collect();
    let (owner, mut subject) = pieces[1].split_once("::").unwrap_or((pieces[1], ""));
    let owner = cases.iter_mut().flat_map(|case| &mut case.0).find(|other| other.name == owner).unwrap();

    let mut edits = 0;
    for index in (3..pieces.len()).step_by(2) {
        let (before, code, after) = (pieces[index - 1], pieces[index], pieces[index + 1]);
        if before.ends_with("change ") {
            subject = code;
            continue;
        } else if before == " to " || before.ends_with("change its type to ") {
            field(owner, subject).rust = code.into();
        } else if before == " with " {
            field(owner, subject).hint = Some(code.trim_start_matches("#[native(").trim_end_matches(")]").into());
        } else if before.ends_with("add ") {
            let at = if after == " before it" { position(owner, subject) } else { owner.fields.len() };
            owner.fields.insert(at, new_field(code));
        } else if before.ends_with("end it with ") {
            let tail = new_field(code);
            owner.fields.push(Field { shader: Some(shader_type(&tail.rust)), ..tail });
        } else if before.ends_with("remove ") && code == "align(…)" {
            owner.repr = if owner.repr.starts_with("align") { "" } else { owner.repr };
        } else if before.ends_with("remove ") && code.starts_with("#[") {
            field(owner, subject).hint = None;
        } else if before.ends_with("remove ") {
            owner.fields.remove(position(owner, code));
        } else {
            continue;
        }
        edits += 1;
    }
    assert!(edits > 0, "this line asks for nothing: {fix}");
}

fn position(owner: &Struct, name: &str) -> usize {
    owner.fields.iter().position(|field| field.name == name).unwrap_or_else(|| panic!("no {}::{name}", owner.name))
}

fn field<'a>(owner: &'a mut Struct, name: &str) -> &'a mut Field {
    let index = position(owner, name);
    &mut owner.fields[index]
}

fn new_field(declaration: &str) -> Field {
    let (name, rust) = declaration.split_once(": ").unwrap();
    Field { name: name.into(), rust: rust.into(), hint: None, shader: None }
}

fn shader_type(rust: &str) -> Type {
    match rust.trim_matches(['[', ']']).split_once("; ") {
        Some((scalar, len)) => Type::Array(Box::new(shader_type(scalar)), len.parse().unwrap()),
        None => Type::Scalar(["u8", "u16", "u32"].into_iter().find(|scalar| *scalar == rust).unwrap()),
    }
}
