//! Answers one question about a WGSL shader.

use std::collections::HashSet;
use std::ops::BitOr;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use native_struct_names::Stages;

use super::compile::{Compiled, compile};
use super::conditions::Conditions;
use super::context::Context;
use super::file::Declaration;
use super::index::{Index, Item, ItemKind};
use super::program::Program;
use super::reach::{self, Reached};
use super::scope::Scope;
use super::survey::{Survey, address_space};
use super::tokens::UnsetFlag;
use super::{catalog, disputes, dropped_attributes, syntax, usage, values, variables, vertex};
use crate::shader::error::{Error, ErrorKind};
use crate::shader::not_found::{choose_entry_point, no_match, not_used_by};
use crate::shader::options::Options;
use crate::shader::selection::{AddressSpace, Buffer, Holder, Match, Selection, Selector, Slot};
use crate::shader::types::{Struct, Type, TypeId};
use crate::shader::values::{Constant, Override, Value};
use crate::shader::variable::{Variables, Wanted};

pub(in crate::shader) struct Query<'a> {
    scope: Scope<'a>,
}

impl<'a> Query<'a> {
    pub(in crate::shader) fn new(index: &Arc<Index>, path: Option<&Path>, options: &'a Options) -> Self {
        Self { scope: Scope::new(Context::new(index, path, options)) }
    }

    /// Fails for a source in which no struct can be checked, whatever the options, since all are malformed.
    pub(in crate::shader) fn check_some_struct_parses(&self) -> Result<(), Error> {
        let context = self.scope.context();
        let root = &context.root;
        let structs = root.index.item_ids().filter(|id| root.index.items[id.0].kind == ItemKind::Struct);
        let mut first_error = None;
        for id in structs {
            match syntax::members(context, &Declaration { file: Rc::clone(root), id }, UnsetFlag::Fail) {
                Err(error) if error.kind == ErrorKind::Syntax => drop(first_error.get_or_insert(error)),
                _ => return Ok(()),
            }
        }
        let is_selectable = |item: &Item| matches!(item.kind, ItemKind::Buffer { .. } | ItemKind::VertexFunction);
        let has_more = !root.index.imports.is_empty() || root.index.items.iter().any(is_selectable);
        first_error.filter(|_| !has_more).map_or(Ok(()), Err)
    }

    pub(in crate::shader) fn buffers(&self) -> Result<Vec<Buffer>, Error> {
        self.answer(|survey| survey.check_nothing_is_hidden().map(|()| survey.buffers()))
    }

    pub(in crate::shader) fn struct_names(&self) -> Result<Vec<String>, Error> {
        self.answer(|survey| Ok(survey.names(ItemKind::Struct)))
    }

    pub(in crate::shader) fn vertex_entry_points(&self) -> Result<Vec<String>, Error> {
        self.answer(|survey| Ok(survey.names(ItemKind::VertexFunction)))
    }

    pub(in crate::shader) fn parameter_structs(&self, entry: &str) -> Result<Vec<String>, Error> {
        self.answer(|survey| {
            let function = self.entry_point(survey, Some(entry))?;
            let parameters = syntax::members(self.scope.context(), &function, UnsetFlag::Fail)?;
            let structs =
                parameters.iter().map(|parameter| vertex::struct_of(&self.scope, &function.file, &parameter.ty));
            structs.filter_map(Result::transpose).map(|found| Ok(found?.item().name.clone())).collect()
        })
    }

    pub(in crate::shader) fn select(&self, selector: Selector<'_>) -> Result<Selection, Error> {
        self.answer(|survey| {
            let chosen = match selector {
                Selector::Name(name) => Vec::from_iter(self.by_name(survey, name)?),
                Selector::Slot(slot) => self.of_entry_point(survey, slot)?,
                Selector::VertexInputs(entry) => return self.vertex_inputs(&self.entry_point(survey, entry)?),
            };
            if chosen.is_empty() {
                return Err(self.in_root(no_match(selector, &survey.names(ItemKind::Struct), &survey.buffers())));
            }
            self.read(survey, &chosen)
        })
    }

    pub(in crate::shader) fn variables(&self, wanted: Wanted<'_>) -> Result<Variables, Error> {
        self.answer(|survey| variables::read(survey, wanted, &|buffers| self.read(survey, buffers)))
    }

    pub(in crate::shader) fn push_constant_stages(
        &self,
        entry: Option<&str>,
        buffers: &[Buffer],
    ) -> Result<Stages, Error> {
        self.answer(|survey| {
            let reached = Reached::new(survey, entry)?;
            let mut variables = survey.declarations(|kind| matches!(kind, ItemKind::Buffer { .. }));
            variables.retain(|variable| buffers.contains(&survey.buffer(variable)));
            let users =
                variables.iter().map(|variable| reached.of(variable).possible).fold(Stages::NONE, Stages::bitor);
            let all = reached.entry_points.iter().map(|entry| entry.stage).fold(Stages::NONE, Stages::bitor);
            Ok(if users == Stages::NONE { all } else { users })
        })
    }

    pub(in crate::shader) fn constant(&self, name: &str) -> Result<Value, Error> {
        self.answer(|survey| values::constant(survey, name))
    }

    pub(in crate::shader) fn constants(&self, prefix: &str) -> Result<Vec<Constant>, Error> {
        self.answer(|survey| values::constants(survey, prefix))
    }

    pub(in crate::shader) fn overrides(&self) -> Result<Vec<Override>, Error> {
        self.answer(values::overrides)
    }

    pub(in crate::shader) fn workgroup_size(&self, entry: &str) -> Result<[u32; 3], Error> {
        self.answer(|survey| values::workgroup_size(survey, entry))
    }

    /// The files that the questions so far have read, the source's own first.
    pub(in crate::shader) fn files_read(&self) -> Vec<PathBuf> {
        self.scope.context().files_read()
    }

    /// The struct of this name as vertex inputs, if it has locations and a buffer holds it too.
    pub(in crate::shader) fn held_vertex_struct(&self, name: &str) -> Result<Option<Selection>, Error> {
        self.answer(|survey| match self.by_name(survey, name)? {
            Some(declaration)
                if self.has_locations(&declaration)? && usage::find(survey, &declaration).is_in_buffer =>
            {
                self.vertex_inputs(&declaration).map(Some)
            }
            _ => Ok(None),
        })
    }

    fn has_locations(&self, declaration: &Declaration) -> Result<bool, Error> {
        Ok(declaration.item().kind == ItemKind::Struct
            && vertex::are_locations(&syntax::members(self.scope.context(), declaration, UnsetFlag::Fail)?))
    }

    fn answer<T>(&self, question: impl FnOnce(&Survey<'_>) -> Result<T, Error>) -> Result<T, Error> {
        let context = self.scope.context();
        catalog::check(&context.options.imports)?;
        let answer = question(&Survey::new(&self.scope))?;
        // A survey goes on past errors, but a survey that ran out of steps is not complete.
        context.spend(0)?;
        Ok(answer)
    }

    fn in_root(&self, error: Error) -> Error {
        error.in_file(self.scope.context().root.path.as_deref())
    }

    fn by_name(&self, survey: &Survey<'_>, name: &str) -> Result<Option<Declaration>, Error> {
        Ok(survey.find(name)?.filter(|found| found.item().kind.has_layout()))
    }

    /// The shader's own variables in a slot, or else those that it imports.
    fn by_slot(&self, survey: &Survey<'_>, slot: Slot) -> Result<Vec<Declaration>, Error> {
        let context = self.scope.context();
        let candidates = survey.declarations(|kind| match (kind, slot) {
            (ItemKind::Buffer { binding: Some(known) }, Slot::Binding { binding, .. }) => known == binding,
            _ => matches!(kind, ItemKind::Buffer { .. }),
        });
        let (mut chosen, mut first_error) = (Vec::<Declaration>::new(), None);
        for variable in candidates {
            let is_push_constants = address_space(&variable) == AddressSpace::PushConstants;
            let is_hidden = variable.file != context.root && chosen.iter().any(|own| own.file == context.root);
            if is_hidden || is_push_constants != (slot == Slot::PushConstants) {
                continue;
            }
            let parsed = syntax::variable(context, &variable, UnsetFlag::Include);
            match parsed.and_then(|parsed| survey.slot(&variable, &parsed)) {
                Ok(found) if found != slot => {}
                Ok(_) => {
                    Conditions::new(context, &variable.file).hold(&variable.item().guards)?;
                    chosen.push(variable);
                }
                Err(error) => drop(first_error.get_or_insert(error)),
            }
        }
        first_error.filter(|_| chosen.is_empty()).map_or(Ok(chosen), Err)
    }

    /// The variables in `slot`: those that the user's `entry` uses, if that is given.
    fn of_entry_point(&self, survey: &Survey<'_>, slot: Slot) -> Result<Vec<Declaration>, Error> {
        let mut variables = self.by_slot(survey, slot)?;
        let Some(entry) = &self.scope.context().options.entry else { return Ok(variables) };
        let reached = Reached::new(survey, Some(entry))?;
        variables.retain(|variable| reached.named.contains_key(variable));
        if variables.is_empty() {
            return Err(self.in_root(not_used_by(entry, slot, &reach::names(&reached.entry_points))));
        }
        Ok(variables)
    }

    fn entry_point(&self, survey: &Survey<'_>, wanted: Option<&str>) -> Result<Declaration, Error> {
        let names = survey.names(ItemKind::VertexFunction);
        let name = choose_entry_point(wanted, &names).map_err(|error| self.in_root(error))?;
        let mut seen = HashSet::new();
        let functions = survey.declarations(|kind| kind == ItemKind::VertexFunction);
        let files = functions.into_iter().filter(|function| function.item().name == name).map(|function| function.file);
        let files: Vec<_> = files.filter(|file| seen.insert(file.number)).collect();
        let function = self.scope.declared_in(&files, name)?.only(name)?;
        function.ok_or_else(|| self.in_root(Error::new(ErrorKind::NotFound, format!("the defines turn `{name}` off"))))
    }

    fn vertex_inputs(&self, owner: &Declaration) -> Result<Selection, Error> {
        let (compiled, ty) = vertex::inputs(&self.scope, owner)?;
        Ok(selection(compiled, vec![Match { is_vertex_input: true, ..Match::new(ty) }], Vec::new()))
    }

    /// Lays out one type, or the types of some variables.
    fn read(&self, survey: &Survey<'_>, chosen: &[Declaration]) -> Result<Selection, Error> {
        let context = self.scope.context();
        let (mut program, mut parts) = (Program::new(&self.scope), Vec::new());
        for declaration in chosen {
            if let ItemKind::Buffer { .. } = declaration.item().kind {
                let ty = syntax::variable(context, declaration, UnsetFlag::Fail)?.ty;
                let block = vertex::struct_of(&self.scope, &declaration.file, &ty)?;
                let usage = usage::Usage {
                    holders: vec![Holder { buffer: survey.buffer(declaration), holds_nothing_else: true }],
                    is_in_buffer: true,
                    is_element: block.is_some_and(|block| usage::find(survey, &block).is_element),
                };
                parts.push((program.add_type(&declaration.file, &ty)?, usage));
                continue;
            }
            let usage = usage::find(survey, declaration);
            if !usage.is_in_buffer && self.has_locations(declaration)? {
                return self.vertex_inputs(declaration);
            }
            parts.push((program.add_declared_type(declaration)?, usage));
        }

        let mut compiled = compile(&program).map_err(|error| self.in_root(error))?;
        let dropped = program.with_attributes_dropped().as_ref().map(compile).transpose()?;
        let (mut matches, mut notes) = (Vec::new(), Vec::new());
        for (probe, usage) in parts {
            let ty = compiled.ty(&probe);
            if let Some(dropped) = &dropped {
                dropped_attributes::check((&compiled, ty), (dropped, dropped.ty(&probe)), usage.is_element)?;
            }
            let ty = settle_size(&mut compiled, ty, usage.is_element, &mut notes)?;
            let size = if let Type::Struct(block) = compiled.types.get(ty) { block.size } else { None };
            let strides = size.filter(|_| usage.is_element).into_iter().collect();
            matches.push(Match { holders: usage.holders, strides, ..Match::new(ty) });
        }
        Ok(selection(compiled, matches, notes))
    }
}

/// If compilers differ only in the padding at a struct's end, a buffer of the greater size serves both.
fn settle_size(
    compiled: &mut Compiled,
    ty: TypeId,
    is_element: bool,
    notes: &mut Vec<String>,
) -> Result<TypeId, Error> {
    let Some(greater) = disputes::check(compiled, ty)? else { return Ok(ty) };
    let Type::Struct(block @ Struct { size: Some(size), .. }) = compiled.types.get(ty) else { return Ok(ty) };
    if is_element {
        return Err(disputes::stride_dispute(&compiled.structs[&ty], *size, &greater));
    }
    notes.push(format!("Note that {}.", greater.explain(&compiled.types.name(ty), *size)));
    let block = Struct { size: Some(greater.size), ..block.clone() };
    compiled.add(Type::Struct(block))
}

fn selection(compiled: Compiled, matches: Vec<Match>, notes: Vec<String>) -> Selection {
    Selection { types: Arc::new(compiled.types), matches, files: Vec::new(), notes }
}
