//! The stages of a pipeline.

use core::fmt::{self, Display, Formatter};
use core::ops::BitOr;

/// A set of stages, as Vulkan's bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stages(pub u32);

impl Stages {
    /// No stage.
    pub const NONE: Self = Self(0);

    /// Each stage, in the order of the bits. Those that WGSL has are named as it names them.
    pub const NAMES: [&str; 14] = [
        "vertex",
        "tessellation_control",
        "tessellation_evaluation",
        "geometry",
        "fragment",
        "compute",
        "task",
        "mesh",
        "ray_generation",
        "any_hit",
        "closest_hit",
        "miss",
        "intersection",
        "callable",
    ];

    /// The stages that wgpu lacks: tessellation, geometry, intersection and callable.
    pub const ONLY_IN_VULKAN: Self = Self(0b11_0000_0000_1110);

    /// The stage of this name.
    #[inline]
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|bit| Self(1 << bit))
    }

    /// Those of these stages that are not among the `others`.
    #[inline]
    #[must_use]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether each of the `others` is among these.
    #[inline]
    pub const fn contains(self, others: Self) -> bool {
        others.without(self).0 == 0
    }
}

impl BitOr for Stages {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// As in "vertex, fragment".
impl Display for Stages {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (bit, name) in Self::NAMES.iter().enumerate() {
            if self.contains(Self(1 << bit)) {
                write!(f, "{separator}{name}")?;
                separator = ", ";
            }
        }
        Ok(())
    }
}
