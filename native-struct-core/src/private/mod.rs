//! What generated code needs. None of it is public API.

mod accessors;

pub use crate::chain::private::*;
pub use crate::field::{new_field, projection};
pub use crate::layout::build::{bit_field, newtype};
pub use crate::layout::description::{Description, describe};
pub use crate::layout::rule::shader_rule;
pub use crate::layout::{Encoding, ShaderHint, Unit};
pub use crate::proof::private::*;
pub use crate::shader::private::*;
pub use crate::types::bits::{Bits, check_bit_widths};
pub use crate::types::counted::Count;
pub use crate::types::foreign::{check_foreign, promised};
pub use crate::types::inline_str::Char;
pub use crate::types::integer::{Integer, IntegerProof};
pub use crate::types::markers::{Filled, Phantom, Plain, Unpadded};
pub use crate::types::native_enum::fmt_enum;
pub use crate::types::native_type::{any, write_default, zeroed};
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
