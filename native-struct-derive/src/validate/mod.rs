//! The rules that need no type information. Each error says what to write instead.

mod chain;
mod container;
mod field;
mod gpu;
mod kernel;
mod owned;
mod types;

pub(crate) use self::types::field_type;
use crate::errors::Errors;
use crate::model::Container;

pub(crate) fn container(container: &Container<'_>, errors: &mut Errors) {
    container::check(container, errors);
    for field in &container.fields {
        field::check(container, field, errors);
    }
    gpu::check(container, errors);
    owned::check(container, errors);
    kernel::check(container, errors);
    chain::check(container, errors);
}
