//! Where each part of a value lies on the GPU. Everything here is a pure `const fn`, on which the checks, the fixes and
//! the encoder all build.

pub(crate) mod by_rule;
pub(crate) mod extent;
mod gpu_layout;
mod held;
mod placed;
mod runtime_array;
pub(crate) mod scalars;

pub use self::gpu_layout::GpuLayout;
pub use self::held::Held;
pub(crate) use self::placed::{Element, PlacedField, innermost, uploaded_stride};
pub use self::placed::{Placed, PlacedFields, Placement};
