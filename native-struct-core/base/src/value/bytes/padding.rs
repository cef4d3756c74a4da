//! Zeroes a value's padding, by a plan that the compiler works out from the descriptor.

use core::marker::PhantomData;

use crate::model::layout::{TypeKind, TypeLayout};
use crate::value::types::NativeType;

/// Whether a `T` has a hole, at any depth, before the offset `end`. With too many holes to tell, it is taken to.
pub(crate) const fn has_padding_before<T: NativeType>(end: usize) -> bool {
    let plan = &PlanFor::<T>::PLAN;
    // The runs are in the order of the fields.
    plan.is_overfull || plan.len > 0 && plan.runs[0].offset < end
}

/// Whether a `T` holds nothing but numbers, at any depth.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) const fn has_only_numbers<T: NativeType>() -> bool {
    PlanFor::<T>::PLAN.has_only_numbers
}

/// Writes zeros over each hole of the `T` at `at`, at any depth. Unions are left alone.
///
/// # Safety
///
/// `at` must be valid for writes of `size_of::<T>()` bytes. It need not be aligned.
#[inline(always)]
pub(crate) unsafe fn zero_padding<T: NativeType>(at: *mut u8) {
    // SAFETY: the same contract.
    unsafe { zero_padding_before::<T>(at, size_of::<T>()) }
}

/// As [`zero_padding`], for the holes before `end`.
///
/// # Safety
///
/// `end` must be the size of `T` or the offset of one of its own fields, so that no run of holes reaches across it.
/// `at` must be valid for writes of that many bytes. It need not be aligned.
#[inline(always)]
pub(super) unsafe fn zero_padding_before<T: NativeType>(at: *mut u8, end: usize) {
    // Unrolled here, so that each run is a constant and becomes a plain store whatever the optimiser makes of loops.
    macro_rules! zero_runs {
        ($($index:literal)+) => {
            const { assert!([$($index),+].len() == MAX_RUNS) };
            $(if const { $index < PlanFor::<T>::PLAN.len } {
                let run = const { PlanFor::<T>::PLAN.runs[$index] };
                if run.offset < end {
                    // SAFETY: the run starts before `end`, and so ends by it. Its numbers are the compiler's.
                    unsafe { run.zero(at) }
                }
            })+
        };
    }
    if const { PlanFor::<T>::PLAN.is_overfull } {
        // SAFETY: the caller vouches for the bytes, and the descriptor is that of `T`.
        unsafe { walk(T::__TYPE, at, end) }
    } else {
        zero_runs!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
    }
}

const MAX_RUNS: usize = 32;

struct PlanFor<T>(PhantomData<T>);

impl<T: NativeType> PlanFor<T> {
    const PLAN: Plan = Plan::of(T::__TYPE);
}

/// The holes of a type.
struct Plan {
    runs: [Run; MAX_RUNS],
    len: usize,
    /// The type has more runs than fit, and its descriptor is walked at run time instead.
    is_overfull: bool,
    has_only_numbers: bool,
}

/// `count` holes of `size` bytes, `stride` apart.
#[derive(Clone, Copy)]
struct Run {
    offset: usize,
    size: usize,
    count: usize,
    stride: usize,
}

impl Run {
    const fn hole(start: usize, end: usize) -> Self {
        Self { offset: start, size: end - start, count: 1, stride: 0 }
    }

    /// # Safety
    ///
    /// The run must be writable, counted from `base`.
    #[inline(always)]
    unsafe fn zero(self, base: *mut u8) {
        for index in 0..self.count {
            // SAFETY: this is one of the holes that the caller vouches for.
            unsafe { base.add(self.offset + index * self.stride).write_bytes(0, self.size) }
        }
    }
}

impl Plan {
    const fn of(ty: &TypeLayout) -> Self {
        let mut plan = Self { runs: [Run::hole(0, 0); MAX_RUNS], len: 0, is_overfull: false, has_only_numbers: true };
        plan.add(ty, 0);
        plan
    }

    const fn add(&mut self, ty: &TypeLayout, base: usize) {
        match ty.kind {
            TypeKind::Struct(layout) if !layout.is_union => {
                let (mut rest, mut covered) = (layout.fields, 0);
                while let [field, tail @ ..] = rest {
                    self.push(Run::hole(base + covered, base + field.offset));
                    self.add(field.ty, base + field.offset);
                    (rest, covered) = (tail, field.end());
                }
                self.push(Run::hole(base + covered, base + ty.size));
            }
            TypeKind::Array { element, len } if len > 0 => self.add_array(element, len, base),
            TypeKind::Scalar(_) | TypeKind::Array { .. } | TypeKind::Marker => {}
            TypeKind::Pointer | TypeKind::Struct(_) | TypeKind::Opaque => self.has_only_numbers = false,
        }
    }

    const fn add_array(&mut self, element: &TypeLayout, len: usize, base: usize) {
        let inner = Self::of(element);
        let mut rest = inner.runs.split_at(inner.len).0;
        while let [run, tail @ ..] = rest {
            let run = Run { offset: base + run.offset, ..*run };
            if run.count == 1 {
                self.push(Run { count: len, stride: element.size, ..run });
            } else if run.count * run.stride == element.size {
                self.push(Run { count: len * run.count, ..run });
            } else {
                let mut index = 0;
                while index < len && !self.is_overfull {
                    self.push(Run { offset: run.offset + index * element.size, ..run });
                    index += 1;
                }
            }
            rest = tail;
        }
        self.is_overfull |= inner.is_overfull;
        self.has_only_numbers &= inner.has_only_numbers;
    }

    const fn push(&mut self, run: Run) {
        if run.size == 0 {
            return;
        }
        if self.len == MAX_RUNS {
            self.is_overfull = true;
        } else {
            self.runs[self.len] = run;
            self.len += 1;
        }
    }
}

/// Zeroes the holes before `end`, of a type that has too many for a plan.
///
/// # Safety
///
/// As for [`zero_padding_before`], with `ty` for `T`.
unsafe fn walk(ty: &TypeLayout, at: *mut u8, end: usize) {
    match ty.kind {
        TypeKind::Struct(layout) if !layout.is_union => {
            let mut covered = 0;
            for field in layout.fields.iter().take_while(|field| field.end() <= end) {
                // SAFETY: the field, and so the hole before it, ends by `end`.
                unsafe {
                    at.add(covered).write_bytes(0, field.offset - covered);
                    walk(field.ty, at.add(field.offset), field.ty.size);
                }
                covered = field.end();
            }
            // SAFETY: `covered` is at most `end`, and no field starts between the two.
            unsafe { at.add(covered).write_bytes(0, end - covered) }
        }
        TypeKind::Array { element, len } if matches!(element.kind, TypeKind::Struct(_) | TypeKind::Array { .. }) => {
            for index in 0..len {
                // SAFETY: an element lies inside its array.
                unsafe { walk(element, at.add(index * element.size), element.size) }
            }
        }
        _ => {}
    }
}
