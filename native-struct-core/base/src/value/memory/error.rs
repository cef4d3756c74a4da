//! The errors of allocation.

use core::alloc::Layout;
use core::error::Error;
use core::fmt;

/// Memory could not be allocated: the allocator refused, or the length overflowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AllocError {
    layout: Option<Layout>,
}

impl AllocError {
    pub(crate) const OVERFLOW: Self = Self { layout: None };

    /// The error of an [`Allocator`](crate::Allocator) that cannot provide `layout`.
    #[inline]
    pub const fn new(layout: Layout) -> Self {
        Self { layout: Some(layout) }
    }

    /// What the allocator refused, or `None` if the size was too large to ask for.
    #[inline]
    pub const fn layout(&self) -> Option<Layout> {
        self.layout
    }
}

impl fmt::Display for AllocError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.layout {
            Some(layout) => write!(f, "cannot allocate {} bytes aligned to {}", layout.size(), layout.align()),
            None => f.write_str("capacity overflow: the size would exceed `isize::MAX` bytes"),
        }
    }
}

impl Error for AllocError {}

/// Turns a `try_` form into the plain one.
#[inline(always)]
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, AllocError>) -> T {
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn fail(error: AllocError) -> ! {
        panic!("{error}")
    }
    match result {
        Ok(value) => value,
        Err(error) => fail(error),
    }
}

/// Why an [`Arena`](crate::Arena) could not make a C string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArenaStrError {
    /// The text holds a NUL, where C would end it.
    #[non_exhaustive]
    InteriorNul {
        /// Which string of the array it is. Zero for a single string.
        index: usize,
        /// The byte offset of the NUL.
        position: usize,
    },
    /// The arena is out of memory.
    Alloc(AllocError),
}

impl From<AllocError> for ArenaStrError {
    fn from(error: AllocError) -> Self {
        Self::Alloc(error)
    }
}

impl fmt::Display for ArenaStrError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InteriorNul { index, position } => {
                write!(f, "string {index} holds a NUL at byte {position}, where C would end it")
            }
            Self::Alloc(error) => error.fmt(f),
        }
    }
}

impl Error for ArenaStrError {}
