//! Asks the compiler questions about a source, each as one line of declarations after it.
//!
//! A question that does not compile, such as one about a type that is not there, is dropped, and the rest asked again.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::compiler::{Compiler, Object, Settings};
use super::error::Error;
use super::language::Language;
use super::model::{Kind, Member, Type, TypeId, Unit};
use super::omissions::Omissions;
use super::source::Source;
use super::{dwarf, syntax};

/// The name that the compiler's errors give to the questions. A question's line is its index, plus one.
const FILE: &str = "native-struct-probe";
/// How the names start that the questions declare.
pub(super) const PREFIX: &str = "native_struct_probe_";

/// The attributes that gcc ignores, so that it would lay a vector out as one element.
const CLANG_ATTRIBUTES: [&str; 3] = ["ext_vector_type", "__ext_vector_type__", "__matrix_type__"];
/// The size of the vector that gcc gets in place of those attributes, by which they are found again.
const IGNORED_VECTOR_SIZE: usize = 4096;

/// A source that is being asked about.
pub(super) struct Probe<'a> {
    compiler: Compiler<'a>,
    /// The text before the questions.
    preamble: String,
    pub(super) settings: Settings,
    /// What holds of the source whatever is asked: its omissions and its templates.
    facts: Unit,
}

/// The members that a question declared, or the compiler's complaint about it.
pub(super) type Answer = Result<Vec<Member>, String>;

/// The compiled questions.
pub(super) struct CompiledQuestions {
    pub(super) object: Object,
    /// The compiler's complaint about each question that was dropped, by index.
    pub(super) refused: BTreeMap<usize, String>,
}

impl<'a> Probe<'a> {
    pub(super) fn new(source: &'a Source, triple: Option<&'a str>) -> Result<Self, Error> {
        let compiler = Compiler::new(source, triple)?;
        let marks = CLANG_ATTRIBUTES.map(|name| format!("#define {name}(...) vector_size({IGNORED_VECTOR_SIZE})\n"));
        let mut preamble = format!("#ifndef __clang__\n{}#endif\n", marks.concat());
        let is_cuda = compiler.language() == Language::Cuda;
        if is_cuda {
            preamble += "#include <native_struct_cuda.h>\n";
        }
        if compiler.language() == Language::OpenCl {
            // Every driver defines it, and clang does not.
            preamble += "#ifndef __OPENCL_VERSION__\n#define __OPENCL_VERSION__ 300\n#endif\n";
        }
        preamble += &syntax::include(&source.path)?;
        // A source without a variable or a function would get no debug information.
        preamble += &format!("{}char {PREFIX}anchor = 0;\n", address_space(compiler.language()));
        let Omissions { defines, fingerprints, omitted, templates } =
            if is_cuda { Omissions::find(&compiler, &preamble)? } else { Omissions::default() };
        let skips_bodies = is_cuda || compiler.language() == Language::OpenCl;
        let settings = Settings { skips_bodies, omitted: fingerprints, keeps_ir: false, flags: defines };
        Ok(Self {
            compiler,
            preamble,
            settings,
            facts: Unit { omitted, kernel_templates: templates, ..Unit::default() },
        })
    }

    pub(super) fn language(&self) -> Language {
        self.compiler.language()
    }

    /// Compiles as many of the declarations as can be. Gives every type that is described, without alignments, and the
    /// intermediate form if that is kept.
    pub(super) fn describe(&mut self, declarations: &[String], flags: &[&str]) -> Result<(Unit, String), Error> {
        let mut object = match declarations {
            [] => self.compile_alone(flags)?,
            _ => self.ask_with("", declarations, flags)?.object,
        };
        let ir = std::mem::take(&mut object.ir);
        Ok((self.read(object)?, ir))
    }

    /// Asks each question as the members of a struct.
    ///
    /// `directives` go between the source and the questions.
    pub(super) fn ask_types(&mut self, directives: &str, questions: &[String]) -> Result<(Unit, Vec<Answer>), Error> {
        let space = address_space(self.language());
        let declare = |(index, members)| {
            format!("struct {PREFIX}{index} {{ {members} }}; {space}struct {PREFIX}{index} {PREFIX}v{index} = {{0}};")
        };
        let declarations: Vec<_> = questions.iter().enumerate().map(declare).collect();
        let CompiledQuestions { object, refused } = self.ask(directives, &declarations)?;
        let unit = self.read(object)?;

        let mut answers: BTreeMap<_, _> = refused.into_iter().map(|(index, why)| (index, Err(why))).collect();
        for ty in &unit.types {
            let index = ty.name.as_deref().and_then(|name| name.strip_prefix(PREFIX)?.parse::<usize>().ok());
            if let (Some(index), Kind::Record(record)) = (index, &ty.kind) {
                answers.insert(index, Ok(record.members.clone()));
            }
        }
        // No question may go unanswered, or its type would pass unseen.
        if !answers.keys().copied().eq(0..questions.len()) {
            return Err(Error::unreadable(format!("it describes {} of {} types", answers.len(), questions.len())));
        }
        Ok((unit, answers.into_values().collect()))
    }

    /// Compiles as many of the declarations as can be.
    pub(super) fn ask(&mut self, directives: &str, declarations: &[String]) -> Result<CompiledQuestions, Error> {
        self.ask_with(directives, declarations, &[])
    }

    fn ask_with(
        &mut self,
        directives: &str,
        declarations: &[String],
        flags: &[&str],
    ) -> Result<CompiledQuestions, Error> {
        let mut refused = BTreeMap::new();
        let mut source_compiles = false;
        loop {
            let mut text = format!("{}{directives}#line 1 \"{FILE}\"\n", self.preamble);
            for (index, declaration) in declarations.iter().enumerate() {
                _ = writeln!(text, "{}", if refused.contains_key(&index) { "" } else { declaration });
            }
            let all_errors = (source_compiles && self.compiler.is_clang()).then_some("-ferror-limit=0");
            let refusal =
                match self.compiler.compile(&text, &self.settings, &[flags, all_errors.as_slice()].concat())? {
                    Ok(object) => return Ok(CompiledQuestions { object, refused }),
                    Err(refusal) => refusal,
                };
            if !source_compiles {
                self.compile_alone(&[])?;
                source_compiles = true;
                continue;
            }
            let before = refused.len();
            for (index, complaint) in complaints(&refusal.stderr).filter(|(index, _)| *index < declarations.len()) {
                refused.entry(index).or_insert(complaint);
            }
            if refused.len() == before {
                return Err(self.compiler.blame_source(&refusal));
            }
        }
    }

    /// Compiles the source with no question after it, so that any error is its own.
    fn compile_alone(&mut self, flags: &[&str]) -> Result<Object, Error> {
        let mut outcome = self.compiler.compile(&self.preamble, &self.settings, flags)?;
        if outcome.is_err() && self.compiler.is_for_another_target() && !self.settings.skips_bodies {
            self.settings.skips_bodies = true;
            outcome = self.compiler.compile(&self.preamble, &self.settings, flags)?;
        }
        outcome.map_err(|refusal| self.compiler.blame_source(&refusal))
    }

    fn read(&self, Object { bytes, files, .. }: Object) -> Result<Unit, Error> {
        let unit = dwarf::read(&bytes, self.language(), self.compiler.scratch()).map_err(Error::unreadable)?;
        let Unit { omitted, kernel_templates, .. } = self.facts.clone();
        let kernels = if self.settings.keeps_ir { unit.kernels } else { Vec::new() };
        Ok(Unit { files, kernels, omitted, kernel_templates, ..unit })
    }

    /// Whether a value of this type holds a vector that only clang can lay out.
    pub(super) fn needs_clang(&self, unit: &Unit, id: TypeId) -> bool {
        let is_mark = |ty: &Type| matches!(ty.kind, Kind::Vector { .. }) && ty.size == IGNORED_VECTOR_SIZE;
        let ty = &unit[unit.resolve(id)];
        match &ty.kind {
            _ if ty.size < IGNORED_VECTOR_SIZE && ty.size != 0 => false,
            Kind::Array { element, .. } => self.needs_clang(unit, *element),
            Kind::Record(record) => record.members.iter().any(|member| self.needs_clang(unit, member.ty)),
            _ => is_mark(ty) && !self.compiler.is_clang(),
        }
    }
}

/// What a variable outside a function must start with.
fn address_space(language: Language) -> &'static str {
    if language == Language::OpenCl { "__constant " } else { "" }
}

/// Each question that the errors mention, with the error that it led to.
fn complaints(stderr: &str) -> impl Iterator<Item = (usize, String)> {
    let mut last_error = "";
    stderr.lines().filter_map(move |line| {
        if let Some((_, error)) = line.split_once("error: ") {
            last_error = error;
        }
        // A note may point to another question, such as the one that first declared a tag.
        if line.contains("note: ") && !line.contains("expan") && !line.contains("requested here") {
            return None;
        }
        // As in `FILE:12:5`, or clang-cl's `FILE(12,5)`.
        let position = line.split_once(FILE)?.1.strip_prefix([':', '('])?;
        let number = position.split(|c: char| !c.is_ascii_digit()).next()?;
        Some((number.parse::<usize>().ok()?.checked_sub(1)?, last_error.to_owned()))
    })
}
