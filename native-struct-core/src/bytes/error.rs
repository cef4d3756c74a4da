//! The error of every byte view and copy.

use core::error::Error;
use core::fmt;

/// Why bytes could not be viewed as structs, or written to. Nothing was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BytesError {
    /// There are too few bytes.
    #[non_exhaustive]
    TooShort {
        /// How many bytes it takes.
        needed: usize,
        /// How many there are.
        available: usize,
    },
    /// The bytes do not start at a multiple of the struct's alignment.
    #[non_exhaustive]
    Misaligned {
        /// The struct's alignment.
        align: usize,
        /// Where the bytes start.
        address: usize,
    },
    /// The stride is zero, or so small that the structs would overlap.
    #[non_exhaustive]
    StrideTooSmall {
        /// The least stride that works.
        needed: usize,
        /// The stride that was given.
        stride: usize,
    },
}

impl fmt::Display for BytesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooShort { needed, available } => write!(f, "{needed} bytes are needed, but there are {available}"),
            Self::Misaligned { align, address } => write!(
                f,
                "an alignment of {align} is needed, but the bytes start {} past a multiple of it, at {address:#x}: \
                 `read_from` and `Strided` take any alignment",
                address.checked_rem(align).unwrap_or(0)
            ),
            Self::StrideTooSmall { needed, stride } => {
                write!(f, "a stride of at least {needed} bytes is needed, but it is {stride}")
            }
        }
    }
}

impl Error for BytesError {}
