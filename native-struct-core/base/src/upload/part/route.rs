//! Follows a path through a descriptor, at compile time, to where its part lies on the GPU.

use core::marker::PhantomData;

use crate::model::layout::{Role, Shape, StructLayout, TypeKind, TypeLayout, TypeName};
use crate::model::placement::extent::max;
use crate::model::placement::{Element, Placed, Placement, innermost, uploaded_stride};
use crate::text::{Message, is_same_text};
use crate::upload::encode::Subject;
use crate::value::types::Described;

/// The most indices in one path.
const MAX_INDICES: usize = 16;

/// One step of a path.
#[derive(Clone, Copy)]
pub enum Step {
    /// A field, as it is written.
    Field(&'static str),
    /// An element.
    Index,
}

/// A path. The macro implements it for a type of its own.
pub trait Path {
    /// In order, from the root.
    const STEPS: &'static [Step];
}

/// What a path may start at, and what a buffer may hold.
///
/// # Safety
///
/// The constants must describe `Self`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a derived struct, a number, or an array or a slice of them")]
pub unsafe trait Root {
    /// The descriptor of the value, or of a slice's element.
    const TYPE: &'static TypeLayout;
    /// It is a slice.
    const IS_SLICE: bool;
}

// SAFETY: by `Described`.
#[diagnostic::do_not_recommend]
unsafe impl<T: Described> Root for T {
    const TYPE: &'static TypeLayout = T::__DESCRIPTOR;
    const IS_SLICE: bool = false;
}

// SAFETY: by `Described`.
#[diagnostic::do_not_recommend]
unsafe impl<T: Described> Root for [T] {
    const TYPE: &'static TypeLayout = T::__DESCRIPTOR;
    const IS_SLICE: bool = true;
}

/// The way from `R` along `P`.
pub(super) struct Route<R: ?Sized, P>(PhantomData<(P, *const R)>);

impl<R: Root + ?Sized, P: Path> Route<R, P> {
    pub(super) const END: End = End::of(R::TYPE, R::IS_SLICE, P::STEPS).expect("the path is not one of the type");
}

/// Panics, with the reason, if a path that rustc accepts leads to nothing that is uploaded.
#[track_caller]
pub const fn check_route<R: Root + ?Sized, P: Path>() {
    End::of(R::TYPE, R::IS_SLICE, P::STEPS);
}

impl<R: Root + ?Sized, P: Path> Subject for Route<R, P> {
    const PLACED: Placed = Self::END.placed;
    const SIZE: usize = if Self::KEEPS_PADDING { plain_end(Self::END.placed) } else { Self::END.placed.end() };
    const KEEPS_PADDING: bool = !Self::END.placed.is_encoded();
}

/// Where a path has led.
pub(super) struct End {
    pub(super) placed: Placed,
    /// The offset if each index is zero.
    pub(super) offset: usize,
    pub(super) indices: [Index; MAX_INDICES],
    index_count: usize,
    /// Why no step may follow, if none may.
    stop: Option<&'static str>,
    /// It is a slice or a run-time array.
    is_endless: bool,
    /// The name of the last field.
    name: &'static str,
}

#[derive(Clone, Copy)]
pub(super) struct Index {
    pub(super) stride: usize,
    /// A slice and a run-time array have none.
    pub(super) len: Option<usize>,
}

impl End {
    /// It is `None` for a step that the type lacks, which rustc reports.
    #[inline]
    #[track_caller]
    const fn of(root: &'static TypeLayout, is_slice: bool, mut steps: &[Step]) -> Option<Self> {
        let (placed, indices) = (Placed::of(root), [Index { stride: 0, len: None }; MAX_INDICES]);
        let mut end = Self { placed, offset: 0, indices, index_count: 0, stop: None, is_endless: false, name: "[…]" };
        if let (true, [Step::Index, rest @ ..]) = (is_slice, steps) {
            end.push(Index { stride: uploaded_stride(root), len: None });
            steps = rest;
        }
        while let [step, rest @ ..] = steps {
            match (end.stop, end.placed.ty.name, step, end.placed.shape()) {
                (Some(reason), ..) => end.refuse(reason),
                (_, TypeName::Newtype(_), ..) => end.refuse("is a newtype, so a path ends there"),
                (_, _, Step::Field(name), Shape::Padded(inner)) if is_same_text(name, "0") => end.placed.ty = inner,
                (_, _, Step::Field(name), Shape::Struct(layout)) => match field_index(layout, name) {
                    Some(index) => end.member(layout, index),
                    None => return None,
                },
                (_, _, Step::Field(_), Shape::Padded(_) | Shape::Scalar) => return None,
                (_, _, Step::Field(_), _) => end.refuse("is a vector, a matrix or a union, so a path ends there"),
                (_, _, Step::Index, _) => match (end.placed.ty.role, end.placed.ty.kind, end.placed.element()) {
                    (Role::Plain, TypeKind::Array { element: own, len }, Some(element)) => {
                        end.element(own, len, element)
                    }
                    _ => return None,
                },
            }
            steps = rest;
        }
        if end.is_endless || !end.placed.is_encoded() && innermost(end.placed.ty).is_encoded() {
            end.refuse("is no part of one size and one placement: add an index")
        }
        Some(end)
    }

    #[inline]
    #[track_caller]
    const fn member(&mut self, layout: &'static StructLayout, index: usize) {
        let field = &layout.fields[index];
        self.name = field.name;
        if matches!(field.ty.kind, TypeKind::Marker) {
            self.refuse("is a `host` field or a marker, which is never uploaded")
        }
        let (mut offset, mut placed) = (field.offset, Placed { ty: field.ty, hint: None, by: Placement::Rust });
        if self.placed.is_encoded() {
            let mut members = self.placed.members().expect("it is a struct");
            (offset, placed) = loop {
                match members.next() {
                    Some(member) if member.index != index => {}
                    Some(member) if !member.is_padding => break (member.offset, member.placed),
                    _ => self.refuse("is padding, which `encode` never uploads"),
                }
            };
        }
        (self.offset, self.placed) = (self.offset + offset, placed);
        self.is_endless = matches!(layout.runtime_array(), Some(array) if is_same_text(array.name, field.name));
        if self.is_endless && self.index_count > 0 {
            self.refuse("is the run-time array of an element, which has no room for one")
        }
        self.stop = if field.is_retyped { Some("has `as`, so a path ends there") } else { None };
    }

    #[inline]
    #[track_caller]
    const fn element(&mut self, own: &'static TypeLayout, len: usize, mut element: Element) {
        if !self.placed.is_encoded() {
            (element.placed, element.stride) = (Placed::of(own), uploaded_stride(own));
        } else if element.len != len || element.placed.end() > element.stride {
            self.refuse("is a matrix that the GPU has in another shape, so a path ends there")
        }
        self.push(Index { stride: element.stride, len: if self.is_endless { None } else { Some(len) } });
        (self.placed, self.is_endless) = (element.placed, false);
    }

    #[inline]
    #[track_caller]
    const fn push(&mut self, index: Index) {
        assert!(self.index_count < MAX_INDICES, "a path has at most 16 indices");
        self.indices[self.index_count] = index;
        self.index_count += 1;
    }

    #[inline]
    #[track_caller]
    const fn refuse(&self, reason: &str) -> ! {
        Message::new().text("`gpu_field!` cannot follow this path: `").text(self.name).text("` ").text(reason).panic()
    }
}

#[inline]
const fn field_index(layout: &StructLayout, written: &str) -> Option<usize> {
    let name = if let [b'r', b'#', ..] = written.as_bytes() { written.split_at(2).1 } else { written };
    let mut index = 0;
    while index < layout.fields.len() {
        if is_same_text(layout.fields[index].name, name) {
            return Some(index);
        }
        index += 1;
    }
    None
}

/// The end of the last field of a plain value, which may be a padding field.
#[inline]
const fn plain_end(placed: Placed) -> usize {
    let placed = placed.unpadded();
    match (placed.shape(), placed.element()) {
        (Shape::Struct(layout), _) => {
            let (mut fields, mut end) = (layout.fields, 0);
            while let [field, rest @ ..] = fields {
                if field.has_bytes() {
                    end = max(end, field.offset + plain_end(Placed::of(field.ty)));
                }
                fields = rest;
            }
            end
        }
        (_, Some(element)) if element.len > 0 => (element.len - 1) * element.stride + plain_end(element.placed),
        _ => placed.ty.size,
    }
}
