//! Other crates' types as fields, and other crates' traits for our field types. Each crate is behind a feature.

#[cfg(feature = "bytemuck")]
mod bytemuck;
#[cfg(any(
    feature = "glam-0_30",
    feature = "glam-0_33",
    feature = "glam-0_34",
    feature = "mint-0_5",
    feature = "nalgebra-0_35"
))]
mod describe;
#[cfg(any(feature = "mint-0_5", feature = "nalgebra-0_35"))]
mod generic_math;
#[cfg(any(feature = "glam-0_30", feature = "glam-0_33", feature = "glam-0_34"))]
mod glam;
#[cfg(feature = "glam-0_30")]
mod glam_0_30;
#[cfg(feature = "half-2")]
mod half;
#[cfg(feature = "mint-0_5")]
mod mint;
#[cfg(feature = "nalgebra-0_35")]
mod nalgebra;
#[cfg(feature = "serde")]
mod serde;
