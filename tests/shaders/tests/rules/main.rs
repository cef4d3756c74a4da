//! The layout rules, tested as a user's crate.

mod by_shader;
mod field_types;
mod random;
mod readings;
mod rules;
