//! What generated code needs. None of it is public API.

mod accessors;

pub use crate::chain::private::*;
#[cfg(feature = "comparison")]
pub use crate::comparison::private::*;
pub use crate::field::{new_field, projection};
pub use crate::gpu::private::*;
pub use crate::layout::private::*;
pub use crate::layout::rule::shader_rule;
pub use crate::proof::private::*;
pub use crate::shader::private::*;
pub use crate::types::private::*;
pub use crate::vertex::private::*;
pub use crate::{__native_accessors as accessors, __native_buffer_alias as buffer_alias, __native_expr as expr};

/// Defines a struct's buffer alias. The derive cannot see this crate's features, so the choice is made here.
#[cfg(feature = "alloc")]
#[doc(hidden)]
#[macro_export]
macro_rules! __native_buffer_alias {
    ($($alias:tt)*) => { $($alias)* };
}

/// Without `alloc` there is no `StructBuffer` to name.
#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __native_buffer_alias {
    ($($alias:tt)*) => {};
}

/// Has the compiler parse a user's expression, so that a syntax error stays at its token and spoils nothing else.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_expr {
    ($expr:expr) => {
        $expr
    };
}
