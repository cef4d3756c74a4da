//! Checks a struct against a rule, and lists the fixes that make it pass.
//!
//! `placement` says where the rule puts each member. `review` goes through those places, and `repack` lays the struct
//! out beside them as rustc would once every fix so far is applied. So each fix allows for the ones before it, and a
//! struct passes if it needs none. Only then do `wording` and `notes` turn the list into text.

mod check;
mod findings;
mod fix;
pub(crate) mod name;
mod notes;
mod repack;
mod review;
mod wording;

pub use self::check::check_rule;
pub(super) use self::notes::write_lacking_types;
pub(super) use self::wording::{
    write_empty_array, write_foreign, write_lacking_scalar, write_long_vector, write_wrong_hint,
};
