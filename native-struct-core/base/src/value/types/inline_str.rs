//! C strings stored inside a struct, in an array of `c_char`.

use core::error::Error;
use core::ffi::CStr;
use core::marker::PhantomData;
use core::{fmt, slice};

/// Why a `#[native(cstr)]` field could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InlineStrError {
    /// The array holds no NUL.
    #[non_exhaustive]
    Unterminated {
        /// The length of the array.
        capacity: usize,
    },
    /// The string and its NUL do not fit. The field is unchanged.
    #[non_exhaustive]
    TooLong {
        /// The length of the string, with its NUL.
        needed: usize,
        /// The length of the array.
        capacity: usize,
    },
}

impl fmt::Display for InlineStrError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unterminated { capacity } => write!(f, "the field's {capacity} bytes hold no terminating NUL"),
            Self::TooLong { needed, capacity } => {
                write!(f, "the string needs {needed} bytes with its NUL, but the field has {capacity}")
            }
        }
    }
}

impl Error for InlineStrError {}

/// Either type that `c_char` may be.
#[diagnostic::on_unimplemented(message = "`cstr` needs an array of `c_char`, not of `{Self}`", label = "not `c_char`")]
pub trait Char: Sized {
    /// Functions take this instead of a bound, so that a wrong type gives one error however many calls there are.
    const PROOF: CharProof<Self>;
}

#[diagnostic::do_not_recommend]
impl Char for u8 {
    const PROOF: CharProof<Self> = CharProof(PhantomData);
}

#[diagnostic::do_not_recommend]
impl Char for i8 {
    const PROOF: CharProof<Self> = CharProof(PhantomData);
}

/// Evidence that `T` is `u8` or `i8`. Only this module can make one.
#[derive(Debug)]
pub struct CharProof<T>(PhantomData<fn(T) -> T>);

impl<T> CharProof<T> {
    /// The string at the start of `array`.
    #[inline]
    pub const fn read(self, array: &[T]) -> Result<&CStr, InlineStrError> {
        // SAFETY: `self` proves that `T` is `u8` or `i8`, which have the same layout and values.
        let bytes = unsafe { slice::from_raw_parts(array.as_ptr().cast::<u8>(), array.len()) };
        match CStr::from_bytes_until_nul(bytes) {
            Ok(text) => Ok(text),
            Err(_) => Err(InlineStrError::Unterminated { capacity: array.len() }),
        }
    }

    /// Stores `text`, and zeros after it so that equal strings make equal structs.
    #[inline]
    pub const fn write(self, array: &mut [T], text: &CStr) -> Result<(), InlineStrError> {
        let (text, capacity) = (text.to_bytes_with_nul(), array.len());
        // SAFETY: `self` proves that `T` is `u8` or `i8`, which have the same layout and values.
        let bytes = unsafe { slice::from_raw_parts_mut(array.as_mut_ptr().cast::<u8>(), capacity) };
        let Some((head, tail)) = bytes.split_at_mut_checked(text.len()) else {
            return Err(InlineStrError::TooLong { needed: text.len(), capacity });
        };
        head.copy_from_slice(text);
        // SAFETY: the pointer and the length are those of one live `&mut [u8]`. `fill` is not `const`.
        unsafe { tail.as_mut_ptr().write_bytes(0, tail.len()) };
        Ok(())
    }
}
