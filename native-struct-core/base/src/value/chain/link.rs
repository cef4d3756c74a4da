//! Which structs have a link, and whose chains they may join.

use crate::text::Message;
use crate::value::native_struct::NativeStruct;
use crate::value::types::described::layout_of;
use crate::value::types::{Ptr, PtrMut};

/// A struct with a `#[native(next)]` field, which can be the root of a [`StructChain`](crate::StructChain).
///
/// # Safety
///
/// Only `#[derive(NativeStruct)]` may implement it. A chain writes any address to that field.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no link, so it cannot be part of a chain",
    label = "derive `NativeStruct` for it, with `#[native(next)]` on its link field"
)]
pub unsafe trait Chainable: NativeStruct {
    /// The offset of a field that is a [`Link`].
    #[doc(hidden)]
    const __LINK_OFFSET: usize;
}

/// A struct that may join a [`StructChain`](crate::StructChain) that starts at a `Root`.
///
/// `#[native(extends(Root))]` implements it. To let another crate's struct extend a root of yours, write an empty impl.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not extend `{Root}`",
    label = "it cannot join this chain",
    note = "if the API allows it, add the root to the struct's `#[native(extends(…))]`"
)]
pub trait ExtendsChain<Root>: Chainable {}

/// A thin pointer that may hold any address, because safe code cannot follow it. So a link that a leaked chain leaves
/// behind does no harm.
///
/// # Safety
///
/// The type must have the layout of `*mut u8`, and every value of that must be a valid and safe one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the link of a chain",
    label = "write `*const c_void`, `*mut c_void`, `Ptr<'a, c_void>` or `PtrMut<'a, c_void>`"
)]
pub unsafe trait Link {}

// SAFETY: each of these is a thin raw pointer, or a transparent wrapper of one that has no safe dereference.
#[diagnostic::do_not_recommend]
unsafe impl<T> Link for *const T {}
// SAFETY: as above.
#[diagnostic::do_not_recommend]
unsafe impl<T> Link for *mut T {}
// SAFETY: as above.
#[diagnostic::do_not_recommend]
unsafe impl<T> Link for Ptr<'_, T> {}
// SAFETY: as above.
#[diagnostic::do_not_recommend]
unsafe impl<T> Link for PtrMut<'_, T> {}

/// Returns `offset`, which is that of a field of the type `L`.
pub const fn link_offset<L: Link>(offset: usize) -> usize {
    offset
}

/// Panics unless `T` has its link where `Root` has.
#[track_caller]
pub const fn check_extends<T: Chainable, Root: Chainable>() {
    if T::__LINK_OFFSET != Root::__LINK_OFFSET {
        let mut message = Message::new();
        message.text("`").text(layout_of::<T>().name).text("` has its link at offset ").number(T::__LINK_OFFSET);
        message.text(", but `").text(layout_of::<Root>().name).text("` has it at ").number(Root::__LINK_OFFSET);
        message.text(": start both with the same fields, up to the one with `next`").panic()
    }
}
