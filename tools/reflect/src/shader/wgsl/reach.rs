//! Follows the entry points through their calls, to the variables that each stage uses and the textures that it samples.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use native_struct_names::Stages;

use super::body::{Body, Handle};
use super::conditions::Conditions;
use super::file::Declaration;
use super::index::ItemKind;
use super::survey::Survey;
use super::syntax;
use super::tokens::UnsetFlag;
use crate::shader::error::{Error, ErrorKind};
use crate::shader::graph::Graph;
use crate::shader::not_found::no_entry_point;
use crate::shader::variable::Reach;

pub(super) struct EntryPoint {
    pub(super) function: Declaration,
    pub(super) stage: Stages,
    /// Why it may be no entry point of the shader.
    doubt: Option<Rc<Error>>,
}

/// What some entry points reach.
#[derive(Default)]
pub(super) struct Reached {
    pub(super) entry_points: Vec<EntryPoint>,
    /// For each function and variable that one of them may name.
    pub(super) named: HashMap<Declaration, Reach>,
    /// The stages that run code which was not read, and the first reason.
    hidden: Option<(Stages, Rc<Error>)>,
    bodies: HashMap<Declaration, Body>,
}

/// The textures that some functions sample.
pub(super) struct Samplings {
    pub(super) textures: HashSet<Handle>,
    /// Each texture with each sampler that is certain to sample it.
    pub(super) pairs: Vec<(Handle, Handle)>,
}

/// The shader's entry points, with those of its imports as doubtful ones.
pub(super) fn entry_points(survey: &Survey<'_>) -> Result<Vec<EntryPoint>, Error> {
    let (context, mut found) = (survey.scope.context(), Vec::new());
    for function in survey.declarations(ItemKind::is_function) {
        for attribute in syntax::attributes(context, &function, UnsetFlag::Include)? {
            let Some(stage) = Stages::named(&attribute.name.text) else { continue };
            let flag = Conditions::new(context, &function.file).hold(&function.item().guards).err();
            let import = (!survey.owns(&function.file)).then(|| {
                let message =
                    format!("the entry point `{}` is imported, and a linker may drop it", function.item().name);
                function.error(ErrorKind::Import, message)
            });
            let doubt = attribute.name.doubt.or(flag.or(import).map(Rc::new));
            found.push(EntryPoint { function: function.clone(), stage, doubt });
        }
    }
    Ok(found)
}

pub(super) fn names(entry_points: &[EntryPoint]) -> Vec<String> {
    entry_points.iter().map(|entry| entry.function.item().name.clone()).collect()
}

impl Reached {
    /// Follows the entry point of this name, or all of them.
    pub(super) fn new(survey: &Survey<'_>, entry: Option<&str>) -> Result<Self, Error> {
        let mut entry_points = entry_points(survey)?;
        if let Some(entry) = entry {
            let known = names(&entry_points);
            entry_points.retain(|other| other.function.item().name == entry);
            if entry_points.is_empty() {
                return Err(no_entry_point(entry, &known).in_file(survey.scope.context().root.path.as_deref()));
            }
        }
        let mut reached = Self::default();
        for EntryPoint { function, stage, doubt } in &entry_points {
            reached.follow(survey, function, *stage, doubt.clone());
        }
        Ok(Self { entry_points, ..reached })
    }

    /// Visits each declaration at most twice for a stage: in doubt, and for certain.
    fn follow(&mut self, survey: &Survey<'_>, start: &Declaration, stage: Stages, doubt: Option<Rc<Error>>) {
        let mut pending = vec![(start.clone(), doubt)];
        while let Some((declaration, doubt)) = pending.pop() {
            let reach = self.named.entry(declaration.clone()).or_default();
            if reach.seen.contains(stage) || doubt.is_some() && reach.possible.contains(stage) {
                continue;
            }
            reach.possible = reach.possible | stage;
            match &doubt {
                Some(doubt) => drop(reach.doubt.get_or_insert_with(|| Error::clone(doubt))),
                None => reach.seen = reach.seen | stage,
            }
            if declaration.item().kind.is_function() {
                let body = self.bodies.entry(declaration).or_insert_with_key(|function| Body::read(survey, function));
                pending.extend(body.uses.iter().map(|(used, own)| (used.clone(), doubt.clone().or(own.clone()))));
                if let Some(reason) = &body.hidden {
                    let (stages, _) = self.hidden.get_or_insert((stage, Rc::clone(reason)));
                    *stages = *stages | stage;
                }
            }
        }
    }

    pub(super) fn of(&self, variable: &Declaration) -> Reach {
        let reach = self.named.get(variable).cloned().unwrap_or_default();
        match &self.hidden {
            Some((stages, reason)) => Reach {
                possible: reach.possible | *stages,
                doubt: Some(Error::clone(reason)),
                is_hidden: true,
                ..reach
            },
            None => reach,
        }
    }

    /// What is sampled on the way from the entry points.
    pub(super) fn samplings(&self) -> Samplings {
        let (mut sources, mut pairs) = (Graph::default(), Vec::new());
        for body in self.bodies.values() {
            body.arguments.iter().for_each(|(parameter, argument)| sources.link(parameter.clone(), argument.clone()));
            pairs.extend(body.samplings.iter().cloned());
        }
        Samplings {
            textures: sources.reached_from(pairs.iter().map(|(texture, _)| texture.clone())),
            pairs: sources.sampling_pairs(&pairs, |handle| matches!(handle, Handle::Variable(_))),
        }
    }

    /// What any function of the shader samples, as in a file that has no entry point.
    pub(super) fn samplings_anywhere(survey: &Survey<'_>) -> Samplings {
        let (mut reached, any_stage) = (Self::default(), Stages(1));
        for function in survey.declarations(ItemKind::is_function) {
            reached.follow(survey, &function, any_stage, None);
        }
        reached.samplings()
    }
}
