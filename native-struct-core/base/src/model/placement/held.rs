//! What a whole buffer holds, and the sizes that follow from that.

use super::extent::{max, round_up, sum};
use super::placed::{Placed, Placement, uploaded_stride};
use crate::model::layout::{Shape, TypeKind, TypeLayout};

/// The `T` of `GpuBuffer<T>` or of `holds = T`.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    /// The value's type, or that of a slice's elements.
    pub ty: &'static TypeLayout,
    /// It is `[E]`.
    pub is_slice: bool,
}

impl Held {
    /// Whether it is a slice, or ends in a run-time array.
    #[inline]
    pub const fn has_elements(self) -> bool {
        self.is_slice || self.ty.is_head()
    }

    /// Where its elements start, if it is a slice or ends in a run-time array. Otherwise its whole size.
    #[inline]
    pub const fn start(self) -> usize {
        match (self.is_slice, self.ty.is_head()) {
            (true, _) => 0,
            (false, true) => Placed::of(self.ty).head_size(),
            (false, false) => uploaded_stride(self.ty),
        }
    }

    /// The bytes from one of those elements to the next, or 0 if it has none.
    #[inline]
    const fn stride(self) -> usize {
        if self.is_slice {
            return uploaded_stride(self.ty);
        }
        let (mut stride, mut members) = (0, if self.ty.is_head() { Placed::of(self.ty).members() } else { None });
        while let Some(members) = &mut members
            && let Some(member) = members.next()
        {
            stride = if let Some(element) = member.placed.element() { element.stride } else { 0 };
        }
        stride
    }

    /// The least that WebGPU binds for it: a run-time array has one element, and a struct is rounded up.
    #[inline]
    pub const fn least_size(self) -> usize {
        let is_struct = !self.is_slice && matches!(self.ty.kind, TypeKind::Struct(_));
        let align = if is_struct { webgpu_align(Placed::of(self.ty)) } else { 1 };
        round_up(max(sum(self.start(), self.stride()), 1), max(align, 4))
    }
}

/// The alignment that WGSL gives its most aligned number, vector or matrix.
#[inline]
const fn webgpu_align(placed: Placed) -> usize {
    if let Some(mut members) = placed.members() {
        let mut align = 1;
        while let Some(member) = members.next() {
            align = max(align, webgpu_align(member.placed));
        }
        return align;
    }
    let is_array = matches!(placed.by, Placement::Shader(place) if place.is_array());
    let placed = if is_array { placed } else { placed.as_matrix() };
    match (placed.unpadded().shape(), placed.element()) {
        (Shape::Vector { len, .. }, Some(element)) if !is_array => {
            webgpu_align(element.placed) * len.next_power_of_two()
        }
        (_, Some(element)) => webgpu_align(element.placed),
        (Shape::Scalar, None) => placed.unpadded().size().next_power_of_two(),
        (_, None) => 1,
    }
}
