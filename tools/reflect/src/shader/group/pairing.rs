//! Finds the number of each field's binding, and reports the fields and the bindings that are left over.

use super::field::{BindingField, GroupRequest};
use crate::names::nearest_advice;
use crate::shader::problem::{Problem, renaming_advice, take_nearest};
use crate::shader::variable::Variable;

/// A variable of one of the shaders.
pub(super) struct Declared {
    pub(super) shader: usize,
    pub(super) variable: Variable,
}

impl Declared {
    /// Names the variable, and its file too if there are several.
    pub(super) fn label(&self, request: GroupRequest<'_>) -> String {
        match &request.shaders[self.shader].0.path {
            Some(path) if request.shaders.len() > 1 => format!("{} of {}", self.variable, path.display()),
            _ => self.variable.to_string(),
        }
    }
}

/// `elsewhere` has the name and the group of the shaders' other variables.
pub(super) fn pair(
    request: GroupRequest<'_>,
    declared: &[Declared],
    elsewhere: &[(String, u32)],
    problems: &mut Vec<Problem>,
) -> Vec<Option<u32>> {
    let (mut numbers, mut unpaired) = (Vec::new(), Vec::new());
    for (index, field) in request.fields.iter().enumerate() {
        let found = declared.iter().find(|it| field.asks_for(&it.variable.name, it.variable.binding));
        let mistake = found.and_then(|found| mistake(request, field, found, declared, &numbers));
        unpaired.extend(found.is_none().then_some(index));
        let number = found.map(|found| found.variable.binding);
        if mistake.is_some() {
            // A field above with the same number would report the same mistake in other words.
            numbers.iter_mut().filter(|earlier| **earlier == number).for_each(|earlier| *earlier = None);
        }
        numbers.push(number.filter(|_| mistake.is_none()));
        problems.extend(mistake.map(|message| Problem::member(index, message)));
    }

    let mut left_over: Vec<&Declared> = Vec::new();
    for other in declared.iter().filter(|other| !numbers.contains(&Some(other.variable.binding))) {
        if left_over.iter().all(|earlier| earlier.variable.binding != other.variable.binding) {
            left_over.push(other);
        }
    }
    // Which bindings lack a field shows only once the other mistakes are mended.
    let is_sure = problems.is_empty();
    for index in unpaired {
        if !request.has_other_shaders || !left_over.is_empty() {
            let message = lacks_binding(request, &request.fields[index], declared, elsewhere, &mut left_over);
            problems.push(Problem::member(index, message));
        }
    }
    problems.extend(left_over.iter().filter(|_| is_sure).map(|it| Problem::lacking(lacks_field(request, it))));
    numbers
}

/// What is wrong with pairing `field` and `found`. `earlier` has the numbers of the fields above.
fn mistake(
    request: GroupRequest<'_>,
    field: &BindingField,
    found: &Declared,
    declared: &[Declared],
    earlier: &[Option<u32>],
) -> Option<String> {
    let (label, number) = (&field.label, found.variable.binding);
    let namesakes = || declared.iter().filter(|other| other.variable.name == field.c_name);
    let has_namesake_here = namesakes().any(|other| other.variable.binding == number);
    if let Some(other) = namesakes().find(|other| other.variable.binding != number) {
        let (found, other) = (found.label(request), other.label(request));
        if field.binding.is_none() {
            return Some(format!(
                "{label} is both {found} and {other}: give them one number, or give each a field with `binding = …`"
            ));
        }
        if !has_namesake_here {
            return Some(format!("{label} has the number of {found}, but the name of {other}: remove `binding`"));
        }
    }
    if field.chooses_variable && !has_namesake_here {
        return Some(format!("{label} is {}, not `{}`: remove `c_name`", found.label(request), field.c_name));
    }
    let first = &request.fields[earlier.iter().position(|other| *other == Some(number))?].label;
    let advice = "remove one, or give their variables different numbers";
    Some(format!("{label} and {first} are both {}, which takes one resource: {advice}", found.variable.slot()))
}

fn lacks_binding(
    request: GroupRequest<'_>,
    field: &BindingField,
    declared: &[Declared],
    elsewhere: &[(String, u32)],
    left_over: &mut Vec<&Declared>,
) -> String {
    let (label, group, c_name) = (&field.label, request.group, &field.c_name);
    if let Some((_, other)) = elsewhere.iter().find(|(name, _)| name == c_name) {
        return format!("{label} is in group {other} of the shader, not in {group}: move it to that group's struct");
    }
    let lack = match field.binding {
        Some(number) => format!("{label} is binding {number}, which group {group} does not have"),
        None => format!("{label} is not in group {group} of the shader"),
    };
    let advice = match take_nearest(left_over, c_name, |other| &other.variable.name) {
        Some(other) if field.binding.is_some() || other.variable.name.is_empty() => {
            format!("mark it `#[native(binding = {})]` if it is {}", other.variable.binding, other.label(request))
        }
        Some(other) => {
            format!("if it is {}, {}", other.label(request), renaming_advice(c_name, &other.variable.name))
        }
        None if declared.is_empty() => "that group has no bindings".into(),
        None => {
            let names = declared.iter().map(|other| other.variable.name.as_str()).filter(|name| !name.is_empty());
            format!("remove it, or name a shader that declares it ({})", nearest_advice(c_name, names))
        }
    };
    format!("{lack}: {advice}")
}

fn lacks_field(request: GroupRequest<'_>, declared: &Declared) -> String {
    let Variable { name, binding, resource, reach, .. } = &declared.variable;
    let kind = resource.as_ref().map_or_else(String::as_str, |resource| resource.noun());
    let field = if name.is_empty() { format!("with `#[native(binding = {binding})]`") } else { format!("`{name}`") };
    let message = format!("the shader's {} is {kind}, and has no field: add a field {field}", declared.label(request));
    match &reach.doubt {
        Some(doubt) if reach.seen != reach.possible => format!("{message}\nIt may be unused: {doubt}"),
        _ => message,
    }
}
