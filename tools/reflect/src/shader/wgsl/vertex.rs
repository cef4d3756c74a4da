//! Reads vertex inputs: the members of a struct of locations, or the parameters of an entry point.

use std::rc::Rc;

use super::compile::{Compiled, compile};
use super::file::{Declaration, File};
use super::index::ItemKind;
use super::program::Program;
use super::scope::{Meaning, Scope};
use super::syntax::{self, TypedName, as_path};
use super::tokens::{self, Token, UnsetFlag};
use crate::shader::error::{Error, ErrorKind};
use crate::shader::types::{self, MAX_DEPTH, Struct, Type, TypeId};

/// Whether a struct's members are all inputs of a stage, and the host feeds some.
pub(super) fn are_locations(members: &[TypedName]) -> bool {
    members.iter().all(is_input) && members.iter().any(|member| member.attribute("location").is_some())
}

fn is_input(member: &TypedName) -> bool {
    member.attribute("location").or(member.attribute("builtin")).is_some()
}

/// The inputs of a struct or an entry point, as a struct of its name.
pub(super) fn inputs(scope: &Scope<'_>, owner: &Declaration) -> Result<(Compiled, TypeId), Error> {
    let mut members = Vec::new();
    for member in syntax::members(scope.context(), owner, UnsetFlag::Fail)? {
        if is_input(&member) {
            members.push((Rc::clone(&owner.file), member));
            continue;
        }
        let inner = struct_of(scope, &owner.file, &member.ty)?.ok_or_else(|| unlocated(&owner.file, &member))?;
        let inner_members = syntax::members(scope.context(), &inner, UnsetFlag::Fail)?;
        members.extend(inner_members.into_iter().map(|member| (Rc::clone(&inner.file), member)));
    }

    let (mut program, mut probes) = (Program::new(scope), Vec::new());
    for (file, member) in members.iter().filter(|(_, member)| member.attribute("builtin").is_none()) {
        let location = member.attribute("location").ok_or_else(|| unlocated(file, member))?;
        probes.push((file, member, program.add_type(file, &member.ty)?, program.add_number(file, location)?));
    }
    let mut compiled = compile(&program)?;
    let mut members = Vec::new();
    for (file, member, ty, location) in probes {
        let location = Some(compiled.number(&location).ok_or_else(|| unlocated(file, member))?);
        members.push(types::Member { name: Some(member.name.text.clone()), offset: 0, ty: compiled.ty(&ty), location });
    }
    let ty =
        compiled.add(Type::Struct(Struct { name: Some(owner.item().name.clone()), members, ..Struct::default() }))?;
    Ok((compiled, ty))
}

/// The struct that a type names, through any aliases.
pub(super) fn struct_of(scope: &Scope<'_>, file: &Rc<File>, ty: &[Token]) -> Result<Option<Declaration>, Error> {
    let (mut file, mut ty) = (Rc::clone(file), ty.to_vec());
    for _ in 0..MAX_DEPTH {
        let Some(Meaning::Declared(found)) = as_path(&ty).map(|path| scope.resolve(&file, path)).transpose()? else {
            break;
        };
        match found.item().kind {
            ItemKind::Struct => return Ok(Some(found)),
            ItemKind::Alias => ty = tokens::aliased_type(scope.context(), &found, UnsetFlag::Fail)?,
            _ => break,
        }
        file = found.file;
    }
    Ok(None)
}

fn unlocated(file: &File, member: &TypedName) -> Error {
    let message = format!("the input `{}` has no number as its `@location`", member.name.text);
    file.error(ErrorKind::Syntax, member.name.range.start, message)
}
