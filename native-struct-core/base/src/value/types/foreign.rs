//! The checks behind `as = …` and `unsafe(as = …)`.

use super::NativeType;
use super::predicates::Plain;
use crate::model::layout::TypeLayout;
use crate::text::Message;

/// Describes an `F`, for which `P` stands.
pub const fn foreign<F, P: NativeType>() -> &'static TypeLayout {
    // The fixes for a shader rule foresee where Rust will put the field, which its own alignment decides.
    const { &TypeLayout { align: align_of::<F>(), ..*P::__TYPE } }
}

/// Panics unless the field `name`, which is an `F`, has the size of `P`, the type that stands for it, and at least its
/// alignment.
#[track_caller]
pub const fn check_foreign<F, P>(name: &str) {
    if size_of::<F>() != size_of::<P>() || align_of::<F>() < align_of::<P>() {
        let mut message = Message::new();
        message.text("`").text(name).text("` has size ").number(size_of::<F>());
        message.text(" and alignment ").number(align_of::<F>());
        message.text(", but the type after `as` has size ").number(size_of::<P>());
        message.text(" and alignment ").number(align_of::<P>());
        message.text(": name a type of the same size, and no greater alignment").panic()
    }
}

/// Does nothing. A call stands for the user's `unsafe(as = …)`, where the `unsafe_code` lint can see it.
///
/// # Safety
///
/// The field's type must have the valid values and the padding of the type after `as`.
pub const unsafe fn promised() {}

/// Describes the field `name`, an `F` that has `as = P`. It panics unless they have one size.
///
/// Neither has padding or an invalid value, so either is the other's bytes.
#[track_caller]
pub const fn same_bytes<F: Plain, P: Plain>(name: &str) -> &'static TypeLayout {
    if size_of::<F>() != size_of::<P>() {
        let mut message = Message::new();
        message.text("`").text(name).text("` has size ").number(size_of::<F>());
        message.text(", but the type after `as` has size ").number(size_of::<P>());
        message.text(": numbers are never converted, so name a type of the same size").panic()
    }
    foreign::<F, P>()
}
