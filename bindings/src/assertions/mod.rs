//! What the build proves about the bindings.

mod traits;
