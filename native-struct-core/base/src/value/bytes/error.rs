//! The error of every byte view and copy.

use core::error::Error;
use core::fmt;

/// Why bytes could not be viewed as values, read or written to. Nothing was written.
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
    /// Bytes are left after the last whole value.
    #[non_exhaustive]
    LeftOver {
        /// How many bytes the values take.
        used: usize,
        /// How many there are.
        available: usize,
    },
    /// The size would be over `isize::MAX`.
    #[non_exhaustive]
    Overflow {
        /// How many elements there are.
        len: usize,
        /// The bytes from one to the next.
        stride: usize,
    },
    /// A tail has more elements than its count can hold.
    #[non_exhaustive]
    TailTooLong {
        /// How many it has.
        len: usize,
        /// The most that it may have.
        max: usize,
    },
    /// The count of a tail is below zero.
    #[non_exhaustive]
    NegativeCount {
        /// Its value.
        count: i64,
    },
    /// The bytes hold a value that a Rust enum lacks.
    #[non_exhaustive]
    UnknownValue {
        /// The name of the enum.
        name: &'static str,
        /// The value.
        value: u32,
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
            Self::LeftOver { used, available } => write!(
                f,
                "what is read takes {used} bytes, but there are {available}: pass just its bytes, as in `&bytes[..{used}]`"
            ),
            Self::Overflow { len, stride } => {
                write!(f, "the size of {len} elements that are {stride} bytes apart overflows")
            }
            Self::TailTooLong { len, max } => {
                write!(f, "the tail has {len} elements, but its count can hold {max}: give the count a wider type")
            }
            Self::NegativeCount { count } => write!(f, "the count of the tail is {count}, but the least is 0"),
            Self::UnknownValue { name, value } => write!(f, "{value} is not a value of `{name}`"),
        }
    }
}

impl Error for BytesError {}
