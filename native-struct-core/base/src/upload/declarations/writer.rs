//! Finds the shader's type for each placed Rust type, and declares the structs among them.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::body::{Body, Gaps, Measured};
use super::error::DeclarationError;
use super::target::{Spelled, Target};
use super::vertex;
use crate::model::layout::{Scalar, Shape, StructLayout, TypeKind, TypeLayout};
use crate::model::placement::scalars::{RustScalar, substitute};
use crate::model::placement::{Element, Placed, PlacedField};

pub(super) struct Writer {
    target: Target,
    gaps: Gaps,
    directives: BTreeSet<&'static str>,
    /// The name and the text of each struct, after those that it holds.
    declared: Vec<(String, String)>,
    problems: Vec<String>,
}

/// Why a type cannot be written.
enum Failure {
    /// The end of a sentence that starts with the field.
    Because(String),
    /// A field within it has been reported.
    Reported,
}

impl Writer {
    #[inline]
    pub(super) fn new(target: Target, gaps: Gaps) -> Self {
        Self {
            target,
            gaps,
            directives: target.directive().into_iter().collect(),
            declared: Vec::new(),
            problems: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, ty: &'static TypeLayout) {
        let result = match ty.kind {
            TypeKind::Struct(layout) if layout.is_vertex() => self.add_vertex(layout),
            _ => self.add_block(Placed::of(ty)),
        };
        if let Err(failure) = result {
            self.report(&format!("`{ty}`"), failure);
        }
    }

    #[inline]
    pub(super) fn finish(self) -> Result<String, DeclarationError> {
        if !self.problems.is_empty() {
            return Err(DeclarationError { language: self.target.rule().language.name(), problems: self.problems });
        }
        let directives: String = self.directives.iter().flat_map(|line| [line, "\n"]).collect();
        let texts = [directives].into_iter().chain(self.declared.into_iter().map(|(_, text)| text));
        Ok(texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    #[inline]
    fn add_vertex(&mut self, layout: &'static StructLayout) -> Result<(), Failure> {
        let text = vertex::declare(self.target, layout).map_err(|problems| {
            problems.into_iter().for_each(|problem| self.note(problem));
            Failure::Reported
        })?;
        self.declare(layout.c_name, text)
    }

    #[inline]
    fn add_block(&mut self, placed: Placed) -> Result<(), Failure> {
        let (ours, footprint) = (placed.stride(), self.value(placed, true)?.footprint);
        let theirs = self.target.rule().stride(footprint, false);
        if theirs != ours && !placed.ty.is_head() {
            return Err(self.misfit(&format!("has size {ours}, but {} gives it {theirs}", self.target.name())));
        }
        Ok(())
    }

    #[inline]
    fn note(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    #[inline]
    fn report(&mut self, subject: &str, failure: Failure) {
        if let Failure::Because(reason) = failure {
            self.note(format!("{subject} {reason}"));
        }
    }

    #[inline]
    fn misfit(&self, problem: &str) -> Failure {
        Failure::Because(format!("{problem}: pad it, or mark the struct `encode({})`", self.target.rule().name))
    }

    #[inline]
    fn value(&mut self, placed: Placed, is_outermost: bool) -> Result<Measured, Failure> {
        let (placed, rule) = (placed.unpadded(), self.target.rule());
        let name = match (placed.shape(), placed.element()) {
            (Shape::Scalar, _) => self.number(placed).map(|number| self.target.vector(number, 1))?,
            (Shape::Vector { .. }, Some(components)) => {
                self.components(components).map(|number| self.target.vector(number, components.len))?
            }
            (Shape::Array { is_matrix: true, .. }, Some(columns)) => self.matrix(columns)?,
            (Shape::Array { len: 0, .. }, _) => return Err(Failure::Because("is an empty array: remove it".into())),
            (Shape::Array { .. }, Some(elements)) => return self.array(elements),
            (Shape::Struct(layout), _) => return self.structure(layout, placed, is_outermost),
            _ => return Err(Failure::Because("is a union or an opaque type: use numbers, arrays and structs".into())),
        };
        Ok(Measured { ty: name.into(), footprint: rule.footprint(placed.ty, placed.hint) })
    }

    #[inline]
    fn number(&mut self, placed: Placed) -> Result<RustScalar, Failure> {
        let language = self.target.rule().language;
        let number = match (placed.ty.kind, substitute(language, placed.ty)) {
            (TypeKind::Scalar(Scalar::Bool), Some(wide)) if placed.size() == wide.size => wide,
            (TypeKind::Scalar(kind), None) => RustScalar { kind, size: placed.ty.size },
            (TypeKind::Scalar(Scalar::Bool), _) => {
                return Err(Failure::Because("has a `bool` of one byte: use `Bool32`".into()));
            }
            _ => return Err(Failure::Because(format!("has `{}`, which {} lacks", placed.ty, language.name()))),
        };
        self.directives.extend(self.target.directive_for(number));
        Ok(number)
    }

    #[inline]
    fn components(&mut self, components: Element) -> Result<RustScalar, Failure> {
        let number = self.number(components.placed)?;
        if components.len > 4 {
            Err(Failure::Because(format!("has a vector of {} components: mark it `array`", components.len)))
        } else if components.stride != number.size {
            Err(Failure::Because("has a vector whose components lie apart, as in a row-major matrix".into()))
        } else {
            Ok(number)
        }
    }

    #[inline]
    fn matrix(&mut self, columns: Element) -> Result<String, Failure> {
        let Some(components) = columns.placed.element() else { return Err(self.misfit("has no columns")) };
        let (number, rule) = (self.components(components)?, self.target.rule());
        let stride = rule.stride(rule.footprint(columns.placed.ty, None), true);
        if number.kind != Scalar::Float {
            Err(Failure::Because("is a matrix of integers: use an array of vectors".into()))
        } else if stride != columns.stride {
            Err(self.misfit(&format!(
                "has columns {} apart, but {} has them {stride} apart",
                columns.stride,
                self.target.name()
            )))
        } else {
            Ok(self.target.matrix(number, columns.len, components.len))
        }
    }

    #[inline]
    fn array(&mut self, elements: Element) -> Result<Measured, Failure> {
        let rule = self.target.rule();
        let mut element = self.value(elements.placed, false)?;
        if rule.stride(element.footprint, false) < elements.stride {
            element = self.padded(element, elements.stride)?;
        }
        let stride = rule.stride(element.footprint, false);
        if stride != elements.stride {
            return Err(self.misfit(&format!(
                "has stride {}, but {} gives it {stride}",
                elements.stride,
                self.target.name()
            )));
        }
        element.ty.lens.push(elements.len);
        Ok(Measured { ty: element.ty, footprint: rule.array(element.footprint, elements.len, false) })
    }

    /// Neither language can state a stride, so a wider one takes a struct around the element.
    #[inline]
    fn padded(&mut self, element: Measured, stride: usize) -> Result<Measured, Failure> {
        let Spelled { innermost, lens } = &element.ty;
        let lens: String = lens.iter().map(|len| format!("x{len}")).collect();
        let name = format!("Padded{stride}_{}{lens}", innermost.replace('<', "_").replace('>', ""));
        let mut body = Body::new(self.target, self.gaps, element.footprint.align);
        body.push("value", element, 0).map_err(Failure::Because)?;
        self.close(&name, body, stride)
    }

    #[inline]
    fn structure(&mut self, layout: &StructLayout, placed: Placed, is_outermost: bool) -> Result<Measured, Failure> {
        if placed.ty.is_head() && !is_outermost {
            return Err(Failure::Because("ends in a run-time array, so it can only be a whole buffer".into()));
        }
        let mut members: Vec<_> =
            placed.members().into_iter().flat_map(|mut all| core::iter::from_fn(move || all.next())).collect();
        members.sort_by_key(|member| member.offset);
        if members.is_empty() {
            return Err(Failure::Because("is a struct without members".into()));
        }
        let subject = |member: &PlacedField| format!("`{}::{}`", layout.name, member.field.name);
        let mut types = Vec::new();
        for member in &members {
            match self.member(layout, member, &members) {
                Ok(ty) => types.push(ty),
                Err(failure) => self.report(&subject(member), failure),
            }
        }
        if types.len() < members.len() {
            return Err(Failure::Reported);
        }

        let mut body = Body::new(self.target, self.gaps, types.iter().map(|ty| ty.footprint.align).max().unwrap_or(1));
        for (member, ty) in members.iter().zip(types) {
            if let Err(problem) = body.push(member.field.c_name, ty, member.offset) {
                self.report(&subject(member), self.misfit(&problem));
                return Err(Failure::Reported);
            }
        }
        self.close(layout.c_name, body, if placed.ty.is_head() { 0 } else { placed.stride() })
    }

    #[inline]
    fn member(&mut self, owner: &StructLayout, member: &PlacedField, all: &[PlacedField]) -> Result<Measured, Failure> {
        let name = member.field.c_name;
        let is_taken = all.iter().any(|other| other.field.c_name == name && other.index < member.index);
        if is_taken || !self.target.allows_member(name) || name.starts_with("_pad_at_") {
            return Err(Failure::Because(format!("cannot be named {name:?}: give it a `c_name`")));
        }
        let is_tail = owner.runtime_array().is_some_and(|tail| tail.name == member.field.name);
        match (member.placed.element().filter(|_| is_tail), self.target) {
            (None, _) => self.value(member.placed, false),
            (Some(elements), Target::Wgsl) => self.array(elements),
            (Some(_), Target::Glsl(_)) => Err(Failure::Because(
                "is a run-time array, which only a block may have: add its element, and write the block by hand".into(),
            )),
        }
    }

    #[inline]
    fn close(&mut self, name: &str, mut body: Body, stride: usize) -> Result<Measured, Failure> {
        let footprint = body.finish(stride);
        self.directives.extend(body.fillers.iter().filter_map(|number| self.target.directive_for(*number)));
        self.declare(name, self.target.structure(name, &body.lines))?;
        Ok(Measured { ty: String::from(name).into(), footprint })
    }

    #[inline]
    fn declare(&mut self, name: &str, text: String) -> Result<(), Failure> {
        if !self.target.allows_struct(name) {
            return Err(Failure::Because(format!("needs a struct named {name:?}: give that another `c_name`")));
        }
        match self.declared.iter().find(|(other, _)| other == name) {
            None => self.declared.push((name.into(), text)),
            Some((_, other)) if *other == text => {}
            Some(_) => {
                return Err(Failure::Because(format!(
                    "needs a struct `{name}` with other members or offsets than the one before it: give one of the \
                     two another type or `c_name`"
                )));
            }
        }
        Ok(())
    }
}
