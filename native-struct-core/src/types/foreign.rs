//! The check behind `unsafe(as = …)`.

use crate::proof::message::Message;

/// Panics unless the field `name`, which is an `F`, has the size and alignment of `P`, the type that stands for it.
#[track_caller]
pub const fn check_foreign<F, P>(name: &str) {
    if size_of::<F>() != size_of::<P>() || align_of::<F>() != align_of::<P>() {
        let mut message = Message::new();
        message.text("`").text(name).text("` has size ").number(size_of::<F>());
        message.text(" and alignment ").number(align_of::<F>());
        message.text(", but the type after `as` has size ").number(size_of::<P>());
        message.text(" and alignment ").number(align_of::<P>());
        message.text(": name a type with the same layout").panic()
    }
}

/// Does nothing. A call stands for the user's `unsafe(as = …)`, where the `unsafe_code` lint can see it.
///
/// # Safety
///
/// The field's type must have the layout, the valid values and the byte abilities of the type after `as`.
pub const unsafe fn promised() {}
