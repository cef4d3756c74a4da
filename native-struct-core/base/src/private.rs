//! What generated code and native-struct-core need. None of it is public API.

pub use crate::check::assertions::attributes::{declared, report_declared};
pub use crate::check::assertions::c_kind::CKind;
pub use crate::check::assertions::members::check_members;
pub use crate::check::assertions::numbers::{Assertion, field_size, report_assertions};
#[cfg(feature = "comparison")]
pub use crate::check::comparison::{
    check::{check_shader, check_vertex_inputs, placing_blocks, refuse},
    explain::{override_mismatch, variant_mismatch},
};
pub use crate::check::encoding::{check_encoding, check_lent_bytes};
pub use crate::check::rules::check_rule;
pub use crate::check::rules::name::rule_named;
pub use crate::check::shortcut::{fits_members, fits_rule, follows_rule, matches_members};
pub use crate::model::layout::build::{bit_field, host, newtype, signed, unsigned};
pub use crate::model::layout::description::{Description, describe};
pub use crate::model::layout::{CountUnit, Encoding, ShaderHint};
#[cfg(feature = "comparison")]
pub use crate::model::shader::packed::{List, Packed, unpack};
pub use crate::model::shader::place::ShaderPlace;
pub use crate::model::vertex::attributes::check_vertex;
pub use crate::model::vertex::format::{Component, Packing};
pub use crate::upload::codec::{Codec, Elementwise, Verbatim};
pub use crate::upload::data::Contents;
pub use crate::upload::element::StatedLayout;
pub use crate::upload::encoded::{Encoded, EncodedTail};
pub use crate::upload::guards::{Lent, Unlent, Use_GPU_SIZE};
pub use crate::upload::held::held;
pub use crate::upload::kernel::{Room, argument_count, arguments_align, arguments_size};
pub use crate::upload::overrides::{override_values, specialization};
pub use crate::upload::part::field::gpu_field;
pub use crate::upload::part::path::{Typed, element};
pub use crate::upload::part::route::{Path, Step, check_route};
pub use crate::upload::unstated::UnstatedLayout;
pub use crate::upload::whole::Whole;
pub use crate::value::chain::link::{Link, check_extends, link_offset};
pub use crate::value::field::{new_field, projection};
pub use crate::value::types::bits::{Bits, check_bit_widths};
pub use crate::value::types::counted::Count;
pub use crate::value::types::described::{
    AsNative, Owned, Simple, StandsFor, Startable, descriptor_of, layout_of, started,
};
pub use crate::value::types::foreign::{check_foreign, foreign, promised, same_bytes};
pub use crate::value::types::inline_str::Char;
pub use crate::value::types::integer::{Integer, IntegerProof};
pub use crate::value::types::native_enum::{NamedValues, fmt_enum};
pub use crate::value::types::native_type::{any, default_of, write_default, zeroed};
pub use crate::value::types::predicates::{
    Filled, Phantom, Plain, SameType, SideBySide, Unchanged, Unencoded, Unpadded,
};
pub use crate::value::types::rust_enum::{check_zero_variant, enum_values, rust_enum};
#[cfg(feature = "alloc")]
pub use {crate::value::types::described::items, alloc::vec::Vec};
// rustc names these two in a note where an item of the user's collides with one of theirs, so each name is the advice.
pub use crate::{
    __native_accessors as accessors__rename_with_name_or_omit_with_no_accessors,
    __native_buffer_alias as alias__rename_with_buffer_or_omit_with_no_buffer,
};
pub use crate::{__native_expr as expr, __native_walk_fields as walk_fields};
#[cfg(feature = "pointees")]
pub use crate::{model::layout::Listener, value::types::walk::Compound, value::types::walk::Walk};

/// A shader's types.
pub mod shader_model {
    pub use crate::model::shader::model::*;
}

/// What `verify` and the adapters in native-struct-core are written over.
pub mod internals {
    pub use crate::check::assertions::advice;
    pub use crate::check::assertions::c_kind::rust_noun;
    #[cfg(feature = "comparison")]
    pub use crate::check::comparison::{
        check::check_held,
        compare::{compare, compare_held, compare_inputs, feed_inputs},
        explain::{Audience, sentence, title},
        mismatch::{Mismatch, Mismatches},
    };
    pub use crate::model::layout::build::{array_kind, field, struct_type};
    pub use crate::model::layout::pointee::{Abi, AnyType, Callback, Pointee};
    pub use crate::model::layout::{KnownType, Role, Shape, TypeName};
    pub use crate::model::placement::{Held, Placed, PlacedFields, Placement};
    pub use crate::model::vertex::problem::MAX_ATTRIBUTES;
    pub use crate::text::Message;
    pub use crate::upload::held::Items;
    #[cfg(feature = "alloc")]
    pub use crate::upload::held::ReadTail;
    pub use crate::upload::part::route::Root;
    #[cfg(feature = "pointees")]
    pub use crate::value::types::native_type::known_type;
}

/// Defines a struct's buffer alias. The derive cannot see this crate's features, so the choice is made here.
#[cfg(feature = "alloc")]
#[doc(hidden)]
#[macro_export]
macro_rules! __native_buffer_alias {
    ($(#[$attribute:meta])* $visibility:vis type $($alias:tt)*) => { $(#[$attribute])* $visibility type $($alias)*; };
}

/// Without `alloc` there is no `StructBuffer` to name.
#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __native_buffer_alias {
    ($($alias:tt)*) => {};
}

/// Cargo builds the derive once, so a build script's `verify-c` can make it write a walk that this build has no use for.
#[cfg(not(feature = "pointees"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __native_walk_fields {
    ($($lists:tt)*) => {};
}

/// Has the compiler parse a user's expression, so that a syntax error stays at its token and spoils nothing else.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_expr {
    ($expr:expr) => {
        $expr
    };
}
