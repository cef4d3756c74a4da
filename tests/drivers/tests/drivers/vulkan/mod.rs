//! Derived structs and the bindings on lavapipe.

mod gpa;
mod limits;
mod queries;
mod rules;
mod structs;
