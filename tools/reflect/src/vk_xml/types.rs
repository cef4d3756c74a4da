//! Reads `<types>`.

use roxmltree::Node;

use super::declaration::Declaration;
use super::error::{Error, Result};
use super::model::{Member, Record, Registry, Type};
use super::nodes::{children, code, list, tagged};

pub(super) fn add(registry: &mut Registry, root: Node<'_, '_>) -> Result<()> {
    let types = children(root, "types").next().ok_or_else(|| Error::new("it has no <types>"))?;
    for node in children(types, "type") {
        let name = node.attribute("name").or_else(|| tagged(node, "name"));
        let name = name.ok_or_else(|| Error::new("a <type> has no name"))?;
        if name == "VK_HEADER_VERSION" {
            registry.header_version = code(node).split_whitespace().next_back().and_then(|last| last.parse().ok());
        } else if let Some(ty) = read(node).map_err(|error| error.context(format!("in the type `{name}`")))? {
            if let Type::Bitmask { .. } = ty
                && let Some(bits) = node.attribute("bitvalues").or(node.attribute("requires"))
            {
                registry.bits.insert(name.to_owned(), bits.to_owned());
            }
            registry.types.insert(name.to_owned(), ty);
        }
    }
    Ok(())
}

/// The type, unless it is a macro, or is defined outside the registry.
fn read(node: Node<'_, '_>) -> Result<Option<Type>> {
    if let Some(aliased) = node.attribute("alias") {
        return Ok(Some(Type::Alias(aliased.to_owned())));
    }
    Ok(Some(match (node.attribute("category"), tagged(node, "type")) {
        (Some(category @ ("struct" | "union")), _) => Type::Record(Record {
            is_union: category == "union",
            members: children(node, "member").map(member).collect::<Result<_>>()?,
            extends: list(node.attribute("structextends")),
        }),
        (Some("enum"), _) => Type::Enum,
        (Some("bitmask"), Some(base)) => Type::Bitmask { base: base.to_owned() },
        (Some("handle"), Some(definer)) => Type::Handle { is_dispatchable: definer == "VK_DEFINE_HANDLE" },
        (Some("basetype"), Some(_)) => {
            let declaration: Declaration = code(node).trim().trim_start_matches("typedef").replace(';', "").parse()?;
            Type::Typedef(declaration.ty)
        }
        (Some("funcpointer"), _) => function(node)?,
        _ => return Ok(None),
    }))
}

fn member(node: Node<'_, '_>) -> Result<Member> {
    Ok(Member {
        declaration: code(node).parse()?,
        // Where both are given, `len` is LaTeX.
        lengths: list(node.attribute("altlen").or(node.attribute("len"))),
        has_implicit_rules: node.attribute("noautovalidity") != Some("true"),
        value: node.attribute("values").map(str::to_owned),
        comment: tagged(node, "comment").map(str::to_owned),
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
        return Err(Error::new(format!("`{code}` is not a pointer to a function")));
    };
    let parameters = parameters.split(',').filter(|text| text.trim() != "void");
    Ok(Type::Function {
        output: output.trim().trim_start_matches("typedef").parse()?,
        parameters: parameters.map(str::parse).collect::<Result<_>>()?,
    })
}
