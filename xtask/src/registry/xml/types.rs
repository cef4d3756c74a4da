//! Reads `<types>`.

use anyhow::{Context, Result};
use roxmltree::Node;

use super::{Declaration, Member, Record, Registry, Type, children};

pub(super) fn add(registry: &mut Registry, root: Node<'_, '_>) -> Result<()> {
    for node in children(children(root, "types").next().context("it has no <types>")?, "type") {
        let name = node.attribute("name").or_else(|| tagged(node, "name")).context("a <type> has no name")?;
        if name == "VK_HEADER_VERSION" {
            registry.header_version = code(node).split_whitespace().next_back().and_then(|last| last.parse().ok());
        } else if let Some(ty) = read(node).with_context(|| format!("in the type `{name}`"))? {
            registry.types.insert(name.to_owned(), ty);
        }
    }
    Ok(())
}

/// The type, unless it is a macro, or is defined outside the registry.
fn read(node: Node<'_, '_>) -> Result<Option<Type>> {
    if let Some(target) = node.attribute("alias") {
        return Ok(Some(Type::Alias(target.to_owned())));
    }
    Ok(Some(match (node.attribute("category"), tagged(node, "type")) {
        (Some(category @ ("struct" | "union")), _) => Type::Record(Record {
            is_union: category == "union",
            members: children(node, "member").map(member).collect::<Result<_>>()?,
        }),
        (Some("enum"), _) => Type::Enum,
        (Some("bitmask"), Some(base)) => Type::Bitmask { base: base.to_owned() },
        (Some("handle"), Some(definer)) => Type::Handle { is_dispatchable: definer == "VK_DEFINE_HANDLE" },
        (Some("basetype"), Some(_)) => {
            Type::Typedef(code(node).trim().trim_start_matches("typedef").replace(';', "").parse::<Declaration>()?.ty)
        }
        (Some("funcpointer"), _) => function(node)?,
        _ => return Ok(None),
    }))
}

fn member(node: Node<'_, '_>) -> Result<Member> {
    // Where both are given, `len` is LaTeX.
    let lengths = node.attribute("altlen").or(node.attribute("len"));
    Ok(Member {
        declaration: code(node).parse()?,
        lengths: lengths.into_iter().flat_map(|lengths| lengths.split(',')).map(str::to_owned).collect(),
        value: node.attribute("values").map(str::to_owned),
    })
}

fn function(node: Node<'_, '_>) -> Result<Type> {
    if let Some(prototype) = children(node, "proto").next() {
        let parameters = children(node, "param").map(|parameter| code(parameter).parse()).collect::<Result<_>>()?;
        return Ok(Type::Function { output: code(prototype).parse::<Declaration>()?.ty, parameters });
    }
    // Older releases have only the text: `typedef Output (VKAPI_PTR *Name)(parameters);`.
    let code = code(node);
    let [output, _name, _, parameters, _] = code.split(['(', ')']).collect::<Vec<_>>()[..] else {
        anyhow::bail!("`{code}` is not a pointer to a function");
    };
    Ok(Type::Function {
        output: output.trim().trim_start_matches("typedef").parse()?,
        parameters: parameters
            .split(',')
            .filter(|text| text.trim() != "void")
            .map(str::parse)
            .collect::<Result<_>>()?,
    })
}

/// The text of the first element inside `node` that has this tag.
fn tagged<'a>(node: Node<'a, '_>, tag: &str) -> Option<&'a str> {
    node.descendants().skip(1).find(|inner| inner.has_tag_name(tag))?.text()
}

/// The C code of an element: its text, without tags and comments.
fn code(node: Node<'_, '_>) -> String {
    let parts = node.children().filter(|child| !child.is_comment() && !child.has_tag_name("comment"));
    parts.filter_map(|child| child.text()).collect::<Vec<_>>().join(" ")
}
