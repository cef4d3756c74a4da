//! What several test modules need.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// The message of the panic that `action` must end in.
#[track_caller]
pub(crate) fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    let Err(payload) = catch_unwind(AssertUnwindSafe(action)) else { panic!("it did not panic") };
    payload
        .downcast_ref::<String>()
        .cloned()
        .or_else(|| payload.downcast_ref::<&str>().map(|&text| text.into()))
        .unwrap()
}
