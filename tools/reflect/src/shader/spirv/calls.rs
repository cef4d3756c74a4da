//! Finds the variables that an entry point uses, through the functions that it calls, and what is done with each image.

use std::collections::{HashMap, HashSet};

use native_struct_names::Stages;
use spirv::{ExecutionModel, Op, Word};

use super::words::{Words, split_string};
use crate::shader::graph::Graph;

#[derive(Debug, Default)]
pub(super) struct Calls {
    /// Of any stage.
    pub(super) entry_points: Vec<Entry>,
    /// From each function to those that it calls, and to the variables that it reads, writes or passes on.
    uses: Graph<Word>,
    /// The images and samplers that are sampled or gathered, those with a comparison, and the images of atomic operations.
    pub(super) sampled: HashSet<Word>,
    pub(super) compared: HashSet<Word>,
    pub(super) atomic: HashSet<Word>,
    /// Each image with each sampler that samples it.
    pub(super) pairs: Vec<(Word, Word)>,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) function: Word,
    pub(super) stage: Stages,
}

/// How handles pass through the code.
#[derive(Default)]
struct Flow<'a> {
    /// From each value to those that it is made of.
    sources: Graph<Word>,
    parameters: HashMap<Word, Vec<Word>>,
    /// Each callee with its arguments.
    calls: Vec<(Word, &'a [Word])>,
    sampled: Vec<Word>,
    compared: Vec<Word>,
    atomic: Vec<Word>,
    /// Each sampled image, with its image and its sampler.
    pairs: Vec<(Word, (Word, Word))>,
}

impl Calls {
    /// Keeps of the pointers only `variables`.
    pub(super) fn new(words: &Words, variables: &HashSet<Word>) -> Self {
        let (mut calls, mut flow, mut function) = (Self::default(), Flow::default(), 0);
        for (op, operands) in words.instructions() {
            match (op, operands) {
                (Op::EntryPoint, [model, id, rest @ ..]) => {
                    calls.entry_points.push(Entry { name: split_string(rest).0, function: *id, stage: stage(*model) });
                }
                (Op::Function, [_, id, ..]) => function = *id,
                (Op::FunctionCall, [_, _, callee, ..]) => calls.uses.link(function, *callee),
                _ => {}
            }
            for pointer in pointers(op, operands).iter().filter(|pointer| variables.contains(pointer)) {
                calls.uses.link(function, *pointer);
            }
            flow.note(function, op, operands);
        }
        for (callee, arguments) in flow.calls {
            let parameters = flow.parameters.get(&callee).into_iter().flatten();
            parameters.zip(arguments).for_each(|(parameter, argument)| flow.sources.link(*parameter, *argument));
        }
        // A fetch also joins an image to a sampler, which it does not use.
        let in_use = flow.sources.reached_from([&flow.sampled[..], &flow.compared].concat());
        let pairs = Vec::from_iter(flow.pairs.iter().filter(|(id, _)| in_use.contains(id)).map(|(_, pair)| *pair));
        let origins = |values: Vec<Word>| &flow.sources.reached_from(values) & variables;
        Self {
            sampled: origins(flow.sampled),
            compared: origins(flow.compared),
            atomic: origins(flow.atomic),
            pairs: flow.sources.sampling_pairs(&pairs, |id| variables.contains(id)),
            ..calls
        }
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.entry_points.iter().map(|entry| entry.name.clone()).collect()
    }

    /// The entry points of this name, or all of them.
    pub(super) fn chosen(&self, name: Option<&str>) -> impl Iterator<Item = &Entry> {
        self.entry_points.iter().filter(move |entry| name.is_none_or(|name| name == entry.name))
    }

    /// The stages in which the chosen entry points reach each function and each variable.
    pub(super) fn stages(&self, name: Option<&str>) -> HashMap<Word, Stages> {
        let mut stages = HashMap::<Word, Stages>::new();
        for stage in Stages::NAMES.into_iter().filter_map(Stages::named) {
            let functions = self.chosen(name).filter(|entry| entry.stage == stage).map(|entry| entry.function);
            for id in self.uses.reached_from(functions) {
                stages.insert(id, stage | stages.get(&id).copied().unwrap_or_default());
            }
        }
        stages
    }
}

/// The operands that may be pointers.
fn pointers(op: Op, operands: &[Word]) -> &[Word] {
    let range = match op {
        Op::FunctionCall | Op::Select => 3..operands.len(),
        Op::Phi => 2..operands.len(),
        Op::Store | Op::CopyMemory | Op::CopyMemorySized => 0..2,
        Op::Load | Op::AccessChain | Op::InBoundsAccessChain | Op::PtrAccessChain => 2..3,
        Op::ArrayLength | Op::CopyObject | Op::ImageTexelPointer => 2..3,
        _ => 0..0,
    };
    operands.get(range).unwrap_or_default()
}

impl<'a> Flow<'a> {
    fn note(&mut self, function: Word, op: Op, operands: &'a [Word]) {
        match (op, operands) {
            (Op::FunctionParameter, &[_, id]) => self.parameters.entry(function).or_default().push(id),
            (Op::FunctionCall, [_, _, callee, arguments @ ..]) => self.calls.push((*callee, arguments)),
            (Op::Load | Op::AccessChain | Op::InBoundsAccessChain | Op::CopyObject, &[_, id, source, ..]) => {
                self.sources.link(id, source);
            }
            (Op::SampledImage, &[_, id, image, sampler]) => {
                self.sources.link(id, image);
                self.sources.link(id, sampler);
                self.pairs.push((id, (image, sampler)));
            }
            (Op::ImageTexelPointer, &[_, _, image, ..]) => self.atomic.push(image),
            (_, &[_, _, image, ..]) if is_comparison(op) => self.compared.push(image),
            (_, &[_, _, image, ..]) if is_sampling(op) => self.sampled.push(image),
            _ => {}
        }
    }
}

fn is_comparison(op: Op) -> bool {
    matches!(
        op,
        Op::ImageSampleDrefImplicitLod
            | Op::ImageSampleDrefExplicitLod
            | Op::ImageSampleProjDrefImplicitLod
            | Op::ImageSampleProjDrefExplicitLod
            | Op::ImageDrefGather
    )
}

fn is_sampling(op: Op) -> bool {
    matches!(
        op,
        Op::ImageSampleImplicitLod
            | Op::ImageSampleExplicitLod
            | Op::ImageSampleProjImplicitLod
            | Op::ImageSampleProjExplicitLod
            | Op::ImageGather
    )
}

fn stage(model: Word) -> Stages {
    let name = match ExecutionModel::from_u32(model) {
        Some(ExecutionModel::Vertex) => "vertex",
        Some(ExecutionModel::TessellationControl) => "tessellation_control",
        Some(ExecutionModel::TessellationEvaluation) => "tessellation_evaluation",
        Some(ExecutionModel::Geometry) => "geometry",
        Some(ExecutionModel::Fragment) => "fragment",
        Some(ExecutionModel::GLCompute | ExecutionModel::Kernel) => "compute",
        Some(ExecutionModel::TaskNV | ExecutionModel::TaskEXT) => "task",
        Some(ExecutionModel::MeshNV | ExecutionModel::MeshEXT) => "mesh",
        Some(ExecutionModel::RayGenerationKHR) => "ray_generation",
        Some(ExecutionModel::IntersectionKHR) => "intersection",
        Some(ExecutionModel::AnyHitKHR) => "any_hit",
        Some(ExecutionModel::ClosestHitKHR) => "closest_hit",
        Some(ExecutionModel::MissKHR) => "miss",
        Some(ExecutionModel::CallableKHR) => "callable",
        None => "",
    };
    Stages::named(name).unwrap_or_default()
}
