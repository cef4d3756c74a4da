//! The one way from what a user asks to what is compared, for the attributes, `verify::Shader` and the importer.

use std::path::PathBuf;
use std::sync::Arc;

use super::error::{Error, ErrorKind};
use super::options::{OptionKey, Options};
use super::selection::{AddressSpace, Buffer, Holder, Match, Selection, Selector, Slot};
use super::source::Source;
use super::types::{TypeId, Types};

/// What a user asks of a shader.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// What to compare with.
    pub selector: Selector<'a>,
    /// What it is compared with.
    pub subject: Subject,
    /// The rest of what the user said.
    pub options: &'a Options,
}

/// The Rust side of a [`Request`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One type.
    Type {
        /// It is a `vertex` struct.
        is_vertex: bool,
        /// `encode` takes its offsets from this shader.
        is_placed: bool,
        /// The user chose nothing, so the selector is the type's own name.
        is_namesake: bool,
    },
    /// The structs that together feed an entry point.
    Vertices,
    /// A struct that the importer has yet to write.
    Unwritten,
}

/// What a [`Request`] is compared with.
#[derive(Clone, Debug)]
pub struct Answer {
    /// At least one. The subject must match each.
    pub blocks: Vec<Block>,
    /// Every file that was read, the source's own first.
    pub files: Vec<PathBuf>,
    /// Sentences to show below a mismatch.
    pub notes: Vec<String>,
}

/// A type of the shader's, with what the options say of it. Core's `Block` is the same as constant data.
#[derive(Clone, Debug)]
pub struct Block {
    /// Its file and its slot, as far as it has those.
    pub origin: String,
    /// The name that chooses the first buffer that holds it.
    label: String,
    /// The types that it uses, and perhaps others.
    pub types: Arc<Types>,
    /// Its own type.
    pub ty: TypeId,
    /// The same bytes with matrices split into columns. To match either is right.
    pub rewritten: Option<TypeId>,
    /// Each stride at which the shader steps through values of it.
    pub strides: Vec<usize>,
    /// What the shader does with it.
    pub usage: Usage,
    /// The subject is the element of its run-time array.
    pub is_element: bool,
    /// The offset at which the subject's bytes start.
    pub base: usize,
    /// The subject may have fields that it lacks.
    pub is_partial: bool,
    /// The buffers of which a subject that matches accounts for every byte.
    pub covered: Vec<Buffer>,
}

/// What a shader does with a [`Block`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// It reads its bytes.
    Buffer,
    /// It reads its bytes as a uniform, under WebGL 2.
    Webgl2Uniform,
    /// Its members are vertex inputs, all of which must be fed.
    AllInputs,
    /// Its members are vertex inputs, of which other structs may feed some.
    SomeInputs,
}

impl Source {
    /// Reads what `request` is to be compared with.
    ///
    /// # Errors
    ///
    /// If an option does not apply, if the selector finds nothing, or if what it finds cannot be read.
    pub fn answer(&self, request: Request<'_>) -> Result<Answer, Error> {
        let Request { selector, subject, options } = request;
        if let (Selector::VertexInputs(entry), Subject::Type { is_vertex: false, .. }) = (selector, subject) {
            return self.push_constants_of(entry, request);
        }
        refuse_idle_options(request)?;
        let selection = match (self.select(options, selector), subject) {
            (Err(error), Subject::Type { is_vertex: true, is_namesake: true, .. })
                if error.kind == ErrorKind::NotFound && selector != Selector::VertexInputs(None) =>
            {
                return self.answer(Request { selector: Selector::VertexInputs(None), ..request });
            }
            (selection, _) => selection?,
        };

        let mut blocks = self.blocks(request, &selection);
        if let (Subject::Type { .. }, None, Some(start)) = (subject, options.base, late_start(&selection)) {
            let message = format!(
                "the push constants start at {start}: give `base` as {start} if this struct's bytes are pushed there, or \
                 as 0 if it also has those before, as when stages share it"
            );
            return Err(Error::option(OptionKey::Base, message).in_file(self.path.as_deref()));
        }
        let stride_of = |block: &Block| Some(block.types.runtime_array(block.ty)?.stride).filter(|_| block.is_element);
        if let Some((base, stride)) = options.base.zip(blocks.iter().find_map(stride_of))
            && base >= stride
        {
            let message = format!("`base` counts from the start of an element, which has only {stride} bytes");
            return Err(Error::option(OptionKey::Base, message));
        }
        if let Subject::Type { is_placed: true, .. } = subject
            && blocks.iter().any(|block| block.types.lacks_names(block.ty))
        {
            let message = "`encode` places each field by its member's name, and the shader has no names: compile it \
                with them, or name a rule, as in `encode(std430)`";
            return Err(Error::new(ErrorKind::Source, message).in_file(self.path.as_deref()));
        }
        self.check_matrices(&selection)?;
        let Selection { files, mut notes, .. } = selection;
        if let count @ 2.. = blocks.len() {
            let advice = match selector {
                Selector::Slot(_) => {
                    let names = Vec::from_iter(blocks.iter().map(|block| format!("`{}`", block.label)));
                    format!("add the `entry` that uses it, or choose it by its name: {}", names.join(", "))
                }
                _ => "choose its block by its name or its binding".into(),
            };
            notes.push(format!(
                "The shader has {count} layouts for {selector}, and the struct must match each. To check just one, {advice}."
            ));
        }
        if let Subject::Type { is_vertex: true, .. } = subject
            && let Some(inputs) = self.held_vertex_struct(options, selector)?
        {
            blocks.extend(self.blocks(request, &inputs));
        }
        Ok(Answer { blocks, files, notes })
    }

    /// The block of the one buffer in `contents`, as it is bound at `slot`.
    pub(super) fn bound_block(&self, options: &Options, slot: Slot, contents: &Selection) -> Result<Block, Error> {
        self.check_matrices(contents)?;
        let request = Request { selector: Selector::Slot(slot), subject: Subject::Unwritten, options };
        // How the shader steps through the same struct elsewhere does not bear on this buffer.
        Ok(Block { strides: Vec::new(), ..self.blocks(request, contents).remove(0) })
    }

    fn check_matrices(&self, selection: &Selection) -> Result<(), Error> {
        if selection.matches.iter().any(|chosen| chosen.may_be_transposed) {
            let message = "the block has a matrix, and the module does not record its language, so rows cannot be told \
                from columns: give `source` as `glsl`, `hlsl` or `slang`";
            return Err(Error::option(OptionKey::Source, message).in_file(self.path.as_deref()));
        }
        Ok(())
    }

    /// `entry` on a struct that is no vertex.
    fn push_constants_of(&self, entry: Option<&str>, request: Request<'_>) -> Result<Answer, Error> {
        let options = &Options { entry: entry.map(Into::into), ..request.options.clone() };
        let answer = self.answer(Request { selector: Selector::Slot(Slot::PushConstants), options, ..request });
        answer.map_err(|error| match error.kind {
            ErrorKind::Option(OptionKey::Entry) => {
                let advice = "`entry` compares vertex inputs: add `vertex` to the struct";
                Error::option(
                    OptionKey::Entry,
                    format!("{advice}. It also chooses push constants, but {}", error.message),
                )
            }
            _ => error,
        })
    }

    fn blocks(&self, request: Request<'_>, selection: &Selection) -> Vec<Block> {
        let (options, Selection { types, matches, .. }) = (request.options, selection);
        let block = |chosen: &Match| {
            let file = self.path.as_ref().map(|path| path.display().to_string());
            let origin = Vec::from_iter(file.into_iter().chain(chosen.slot().map(|slot| slot.to_string())));
            // The elements of a block do not account for the members before them.
            let is_covered = !(options.is_element && types.has_head(chosen.ty));
            let holders = chosen.holders.iter().filter(|holder| is_covered && holder.holds_nothing_else);
            Block {
                origin: origin.join(", "),
                label: chosen.holders.first().map(|holder| holder.buffer.label().into()).unwrap_or_default(),
                types: Arc::clone(types),
                ty: chosen.ty,
                rewritten: chosen.rewritten,
                strides: chosen.strides.clone(),
                usage: usage(request, chosen),
                is_element: options.is_element,
                base: options.base.or_else(|| late_start(selection)).unwrap_or(0),
                is_partial: options.is_partial,
                covered: holders.map(|holder| holder.buffer.clone()).collect(),
            }
        };
        matches.iter().map(block).collect()
    }
}

/// Refuses an option that could change nothing for this request.
fn refuse_idle_options(Request { selector, subject, options }: Request<'_>) -> Result<(), Error> {
    if options.entry.is_some() && !matches!(selector, Selector::Slot(_)) {
        let message =
            format!("`entry` chooses among the buffers of a binding or the push constants, not {selector}: remove it");
        return Err(Error::option(OptionKey::Entry, message));
    }
    if subject == Subject::Vertices && options.base.is_some_and(|base| base > 0) {
        return Err(Error::option(OptionKey::Base, "vertex inputs have no offsets: remove `base`"));
    }
    Ok(())
}

/// Where the chosen push constants start, if that is not at 0.
fn late_start(Selection { types, matches, .. }: &Selection) -> Option<usize> {
    let is_pushed = |holder: &Holder| holder.holds_nothing_else && holder.buffer.space == AddressSpace::PushConstants;
    let pushed = matches.iter().filter(|chosen| chosen.holders.iter().any(is_pushed));
    pushed.map(|chosen| types.start(chosen.ty)).find(|start| *start > 0)
}

fn usage(request: Request<'_>, chosen: &Match) -> Usage {
    match (request.selector, request.subject) {
        (Selector::VertexInputs(_), Subject::Type { .. }) => Usage::SomeInputs,
        _ if chosen.is_vertex_input => Usage::AllInputs,
        _ if request.options.is_webgl2 && chosen.is_whole_uniform() => Usage::Webgl2Uniform,
        _ => Usage::Buffer,
    }
}
