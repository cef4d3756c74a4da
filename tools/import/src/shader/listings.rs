//! The lists that `show` prints after a shader's structs: its bindings, constants, overrides and vertex inputs.

use native_struct_names::Stages;
use native_struct_reflect::shader::{
    Constant, Error, Length, Override, Selector, Type, Value, Variable, describe_resource,
};

use super::input::Input;
use super::interface::buffer_of;

type Rows = Result<Vec<Vec<String>>, Error>;

/// A list that would be empty is left out. One that cannot be read says why.
pub(super) fn listings(input: &Input, vertex_entry_points: &[String]) -> Vec<String> {
    let mut lists = vec![
        list("bindings", &["group", "binding", "name", "kind", "stages"], rows(input.bindings(), binding)),
        list("constants", &["name", "type", "value"], rows(input.constants(), constant)),
        list("overrides", &["name", "id", "type", "default"], rows(input.overrides(), overridden)),
    ];
    for entry in vertex_entry_points {
        lists.push(list(&format!("inputs of {entry}"), &["location", "name", "type"], inputs(input, entry)));
    }
    lists.into_iter().flatten().collect()
}

fn rows<T>(items: Result<Vec<T>, Error>, row: fn(&T) -> Vec<String>) -> Rows {
    Ok(items?.iter().map(row).collect())
}

fn list(title: &str, headings: &[&str], rows: Rows) -> Option<String> {
    let mut rows = match rows {
        Ok(rows) if rows.is_empty() => return None,
        Ok(rows) => rows,
        Err(error) => return Some(format!("{title}: {error}")),
    };
    rows.insert(0, headings.iter().map(|heading| (*heading).into()).collect());
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..headings.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - cell.chars().count())));
        format!("\n{}", String::from_iter(cells).trim_end())
    };
    Some(format!("{title}{}", String::from_iter(rows.iter().map(line))))
}

fn binding(variable: &Variable) -> Vec<String> {
    let mut kind = variable.resource.clone().map_or_else(|kind| kind, describe_resource);
    kind.extend(buffer_of(variable).map(|buffer| format!(" of {}", buffer.type_name)));
    kind.extend(variable.count.map(|count| match count {
        Length::Fixed(len) => format!(", {len} of them"),
        Length::Runtime | Length::Unknown => ", any number of them".into(),
    }));
    let stages = match (variable.reach.seen, variable.reach.possible.without(variable.reach.seen)) {
        (Stages::NONE, Stages::NONE) => "none".into(),
        (seen, Stages::NONE) => seen.to_string(),
        (Stages::NONE, doubtful) => format!("perhaps {doubtful}"),
        (seen, doubtful) => format!("{seen}, and perhaps {doubtful}"),
    };
    vec![variable.group.to_string(), variable.binding.to_string(), variable.name.clone(), kind, stages]
}

fn constant(Constant { name, value }: &Constant) -> Vec<String> {
    let (ty, value) = match value {
        Ok(Some(value)) => {
            let scalar = value.scalars()[0].type_name().unwrap_or_else(|| "abstract".into());
            (
                if let Value::Vector(all) = value { format!("vec{}<{scalar}>", all.len()) } else { scalar },
                value.to_string(),
            )
        }
        Ok(None) => (String::new(), "a matrix, an array or a struct".into()),
        Err(error) => (String::new(), format!("unknown: {}", error.message)),
    };
    vec![name.clone(), ty, value]
}

fn overridden(Override { name, id, number, has_default, .. }: &Override) -> Vec<String> {
    let ty = number.map_or_else(|| "bool".into(), |number| number.to_string());
    vec![
        name.clone(),
        id.map(|id| id.to_string()).unwrap_or_default(),
        ty,
        if *has_default { "yes" } else { "no" }.into(),
    ]
}

fn inputs(input: &Input, entry: &str) -> Rows {
    let block = input.blocks(Selector::VertexInputs(Some(entry)))?.remove(0);
    let members = if let Type::Struct(inputs) = block.types.get(block.ty) { &inputs.members[..] } else { &[] };
    let rows = members.iter().map(|member| {
        let location = member.location.unwrap_or_default().to_string();
        vec![location, member.name.clone().unwrap_or_default(), block.types.name(member.ty)]
    });
    Ok(rows.collect())
}
