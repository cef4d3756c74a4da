//! Turns a placement into steps.
//!
//! For each block it lists the fields, sorts them by GPU offset, merges neighbours, and fills the gaps with zeros. So
//! a block writes every byte of its span, and this file refuses one that would write outside it.

use super::step::{Action, Loop, Step, StepRange};
use crate::model::layout::{FieldLayout, Role, Scalar, Shape, TypeKind, TypeName};
use crate::model::placement::extent::max;
use crate::model::placement::{Element, Placed};

/// An array of at most this many pieces gets no loop, so that they can merge with their neighbours.
const MAX_UNROLLED_PIECES: usize = 8;

/// The steps for one type. Its outermost block comes first.
pub(crate) struct Plan<Steps: ?Sized = [Step]> {
    pub(super) outermost: StepRange,
    /// Some Rust bytes that are not padding get no value from the GPU's.
    pub(super) leaves_fields_out: bool,
    pub(super) steps: Steps,
}

/// The plan that writes `placed` as `size` bytes, or `None` if it has over `N` steps.
///
/// # Panics
///
/// If something does not fit in its bytes, or is neither a number nor made of numbers.
pub(super) const fn build<const N: usize>(placed: Placed, size: usize, keeps_padding: bool) -> Option<Plan<[Step; N]>> {
    let nothing = Piece { step: Step::NOTHING, element: None };
    let mut builder = Builder::<N> {
        pieces: List::new(nothing),
        done: List::new(nothing),
        leaves_fields_out: false,
        span: size,
        keeps_padding,
    };
    let outermost = builder.block(placed, size);

    let (mut steps, mut index) = ([Step::NOTHING; N], 0);
    while index < builder.done.len && !builder.is_full() {
        let Piece { mut step, element } = builder.done.items[index];
        if let (Action::Repeat(repeat), Some(element)) = (&mut step.action, element) {
            repeat.body = builder.block(element, repeat.gpu_stride);
        }
        steps[index] = step;
        index += 1;
    }
    if builder.is_full() { None } else { Some(Plan { outermost, leaves_fields_out: builder.leaves_fields_out, steps }) }
}

/// A step, and if it is a loop, the element whose block is still to be built.
#[derive(Clone, Copy)]
struct Piece {
    step: Step,
    element: Option<Placed>,
}

struct List<const N: usize> {
    items: [Piece; N],
    len: usize,
    is_full: bool,
}

impl<const N: usize> List<N> {
    #[inline]
    const fn new(filler: Piece) -> Self {
        Self { items: [filler; N], len: 0, is_full: false }
    }

    #[inline]
    const fn push(&mut self, piece: Piece) {
        if self.len < N {
            self.items[self.len] = piece;
            self.len += 1;
        } else {
            self.is_full = true;
        }
    }

    /// Sorts by GPU offset, with a heap. The fields are in order already, unless a shader says otherwise.
    #[inline]
    const fn sort(&mut self) {
        let mut sorted = 1;
        while sorted < self.len && self.items[sorted - 1].step.gpu <= self.items[sorted].step.gpu {
            sorted += 1;
        }
        if sorted >= self.len {
            return;
        }
        let (mut root, mut end) = (self.len / 2, self.len);
        while end > 1 {
            if root > 0 {
                root -= 1;
            } else {
                end -= 1;
                self.items.swap(0, end);
            }
            self.sift_down(root, end);
        }
    }

    /// Restores the heap of the first `end` items, in which only that at `parent` may be too small.
    #[inline]
    const fn sift_down(&mut self, mut parent: usize, end: usize) {
        let sinking = self.items[parent];
        while 2 * parent + 1 < end {
            let left = 2 * parent + 1;
            let is_right = left + 1 < end && self.items[left + 1].step.gpu > self.items[left].step.gpu;
            let child = left + is_right as usize;
            if self.items[child].step.gpu <= sinking.step.gpu {
                break;
            }
            (self.items[parent], parent) = (self.items[child], child);
        }
        self.items[parent] = sinking;
    }
}

struct Builder<const N: usize> {
    /// The fields of the block that is being built.
    pieces: List<N>,
    /// The GPU bytes of that block.
    span: usize,
    /// The finished blocks.
    done: List<N>,
    keeps_padding: bool,
    leaves_fields_out: bool,
}

impl<const N: usize> Builder<N> {
    #[inline]
    const fn is_full(&self) -> bool {
        self.pieces.is_full || self.done.is_full
    }

    #[inline]
    const fn block(&mut self, placed: Placed, span: usize) -> StepRange {
        (self.pieces.len, self.span) = (0, span);
        self.add(placed, 0, 0);
        self.pieces.sort();

        let (start, mut covered, mut index) = (self.done.len, 0, 0);
        while index < self.pieces.len {
            let mut piece = self.pieces.items[index];
            index += 1;
            while index < self.pieces.len
                && let Some(merged) = merge(piece.step, self.pieces.items[index].step)
            {
                (piece.step, index) = (merged, index + 1);
            }
            assert!(piece.step.gpu_end() <= span, "a field does not fit where the shader has it");
            self.zero(covered, piece.step.gpu);
            let next = if index < self.pieces.len { Some(self.pieces.items[index].step) } else { None };
            covered = max(covered, self.finish(piece, next));
        }
        self.zero(covered, span);
        StepRange { start, len: self.done.len - start }
    }

    #[inline]
    const fn zero(&mut self, start: usize, end: usize) {
        if start < end {
            self.done.push(plain(0, start, Action::Zero(end - start)));
        }
    }

    /// Adds `piece` to the block, and returns where it ends. A `vec3` and the gap after it become one store.
    #[inline]
    const fn finish(&mut self, piece: Piece, next: Option<Step>) -> usize {
        let (Step { rust, gpu, action }, end) = (piece.step, piece.step.gpu_end());
        if let (Action::Copy(size), Some(next @ Step { action: Action::Copy(4..), .. })) = (action, next)
            && size % 16 == 12
            && next.rust == rust + size
            && next.gpu >= end + 4
            && next.gpu <= self.span
        {
            let whole = size - 12;
            if whole > 0 {
                self.done.push(plain(rust, gpu, Action::Copy(whole)));
            }
            self.done.push(plain(rust + whole, gpu + whole, Action::CopyThreeOfFour));
            return end + 4;
        }
        self.done.push(piece);
        end
    }

    #[inline]
    const fn add(&mut self, placed: Placed, rust: usize, gpu: usize) {
        let (whole, placed) = (placed.ty.size, placed.unpadded());
        // What pads a value may be a lane of a SIMD register, which must be initialised.
        self.leaves_fields_out |= placed.ty.size < whole;
        if let (Shape::Struct(layout), true) = (placed.shape(), self.keeps_padding) {
            let mut fields = layout.fields;
            while let [field, rest @ ..] = fields {
                self.add(Placed::of(field.ty), rust + field.offset, gpu + field.offset);
                fields = rest;
            }
        } else if let Some(mut members) = placed.members() {
            let mut skipped_bytes = field_bytes(members.layout.fields);
            while let Some(member) = members.next() {
                if !member.is_padding {
                    skipped_bytes -= member.field.ty.size;
                    self.add(member.placed, rust + member.field.offset, gpu + member.offset);
                }
            }
            self.leaves_fields_out |= skipped_bytes > 0;
        } else if let Some(element) = placed.element() {
            self.leaves_fields_out |= element.len * element.placed.ty.size < placed.ty.size;
            self.add_elements(element, rust, gpu);
        } else if let Some(action) = scalar_action(placed) {
            self.pieces.push(plain(rust, gpu, action));
        }
    }

    #[inline]
    const fn add_elements(&mut self, element: Element, rust: usize, gpu: usize) {
        let Element { placed, len, stride } = element;
        let rust_stride = placed.ty.size;
        if len == 0 {
            return;
        }
        if stride == rust_stride && is_verbatim(placed) {
            return self.pieces.push(plain(rust, gpu, Action::Copy(len * stride)));
        }
        // The columns of a row-major matrix lie within each other.
        let is_unrolled = placed.end() > stride || piece_count(placed).saturating_mul(len) <= MAX_UNROLLED_PIECES;
        let mut index = 0;
        if !is_unrolled {
            // The last element may lack the room for a whole stride. If a member lies there, it is written later.
            index = if gpu + len * stride <= self.span { len } else { len - 1 };
            let repeat = Loop { count: index, rust_stride, gpu_stride: stride, body: StepRange::EMPTY };
            self.pieces.push(Piece { element: Some(placed), ..plain(rust, gpu, Action::Repeat(repeat)) });
        }
        while index < len && !self.is_full() {
            self.add(placed, rust + index * rust_stride, gpu + index * stride);
            index += 1;
        }
    }
}

#[inline]
const fn plain(rust: usize, gpu: usize, action: Action) -> Piece {
    Piece { step: Step { rust, gpu, action }, element: None }
}

/// One copy for two, if they are neighbours on both sides.
#[inline]
const fn merge(first: Step, second: Step) -> Option<Step> {
    match (first.action, second.action) {
        (Action::Copy(size), Action::Copy(more))
            if first.rust + size == second.rust && first.gpu + size == second.gpu =>
        {
            Some(Step { action: Action::Copy(size + more), ..first })
        }
        _ => None,
    }
}

/// How to move a type that has no parts. A marker needs no step.
#[inline]
const fn scalar_action(placed: Placed) -> Option<Action> {
    let ty = placed.ty;
    Some(match (ty.kind, ty.role) {
        (TypeKind::Marker, _) => return None,
        (TypeKind::Scalar(_), Role::Enum(values)) if ty.size == 4 => Action::Enum {
            name: if let TypeName::Fixed(name) | TypeName::Newtype(name) = ty.name { name } else { "_" },
            values,
        },
        (TypeKind::Scalar(Scalar::Bool), _) if placed.size() == 1 => Action::Bool8,
        (TypeKind::Scalar(Scalar::Bool), _) => Action::Bool32,
        (TypeKind::Scalar(_), role) if !matches!(role, Role::Enum(_)) => Action::Copy(ty.size),
        _ => panic!("a field is not made of numbers, and cannot be encoded"),
    })
}

/// Whether each Rust byte is part of a number that any bits may have, and lies at the same offset on the GPU.
#[inline]
const fn is_verbatim(placed: Placed) -> bool {
    if let Some(mut members) = placed.members() {
        let mut covered = 0;
        while let Some(member) = members.next() {
            let is_next = member.offset == covered && member.field.offset == covered;
            if !is_next || member.is_padding || !is_verbatim(member.placed) {
                return false;
            }
            covered = member.field.end();
        }
        return covered == placed.ty.size;
    }
    match placed.element() {
        Some(Element { placed: inner, len, stride }) => {
            stride == inner.ty.size && len * stride == placed.ty.size && is_verbatim(inner)
        }
        None => matches!(scalar_action(placed.unpadded()), Some(Action::Copy(size)) if size == placed.ty.size),
    }
}

/// About how many pieces `placed` makes.
#[inline]
const fn piece_count(placed: Placed) -> usize {
    if is_verbatim(placed) {
        return 1;
    }
    if let Some(mut members) = placed.members() {
        let mut count = 0_usize;
        while let Some(member) = members.next()
            && count <= MAX_UNROLLED_PIECES
        {
            count = count.saturating_add(if member.is_padding { 0 } else { piece_count(member.placed) });
        }
        return max(count, 1);
    }
    match placed.element() {
        Some(element) => max(element.len.saturating_mul(piece_count(element.placed)), 1),
        None => 1,
    }
}

#[inline]
const fn field_bytes(mut fields: &[FieldLayout]) -> usize {
    let mut total = 0;
    while let [field, rest @ ..] = fields {
        (total, fields) = (total + field.ty.size, rest);
    }
    total
}
