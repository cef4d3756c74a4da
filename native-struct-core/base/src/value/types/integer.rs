//! Arithmetic on any integer type in a `const fn`, where trait methods cannot be called.

use core::marker::PhantomData;
use core::mem::transmute_copy;

use super::{AnyBits, NativeType, NoPadding};

/// A built-in integer of up to 64 bits.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an integer of up to 64 bits",
    label = "a count, a bitfield or a C enum needs a type such as `u32`"
)]
pub trait Integer: NativeType + AnyBits + NoPadding {
    /// The signed integer of this width.
    type Signed: Integer;
    /// The unsigned integer of this width.
    type Unsigned: Integer;

    /// Functions take this instead of a bound, so that a wrong type gives one error however many calls there are.
    const PROOF: IntegerProof<Self>;
}

/// Evidence that `T` is a built-in integer of 1, 2, 4 or 8 bytes. Only this module can make one.
#[derive(Clone, Copy)]
pub struct IntegerProof<T> {
    pub(super) is_signed: bool,
    ty: PhantomData<fn(T) -> T>,
}

macro_rules! integers {
    ($($unsigned:ty, $signed:ty;)+) => {$(
        integers!($unsigned: $unsigned, $signed);
        integers!($signed: $unsigned, $signed);
    )+};
    ($ty:ty: $unsigned:ty, $signed:ty) => {
        #[diagnostic::do_not_recommend]
        impl Integer for $ty {
            type Signed = $signed;
            type Unsigned = $unsigned;

            const PROOF: IntegerProof<Self> = IntegerProof { is_signed: <$ty>::MIN != 0, ty: PhantomData };
        }
    };
}

integers! {
    u8, i8;
    u16, i16;
    u32, i32;
    u64, i64;
    usize, isize;
}

impl<T: Copy> IntegerProof<T> {
    pub(super) const BITS: u32 = size_of::<T>() as u32 * 8;

    /// The bits of `value`, extended with zeros.
    #[inline(always)]
    pub(super) const fn bits_of(self, value: T) -> u64 {
        // SAFETY: `self` proves that `T` is an integer, and each arm reads an integer of its size.
        unsafe {
            match size_of::<T>() {
                1 => transmute_copy::<T, u8>(&value) as u64,
                2 => transmute_copy::<T, u16>(&value) as u64,
                4 => transmute_copy::<T, u32>(&value) as u64,
                _ => transmute_copy::<T, u64>(&value),
            }
        }
    }

    /// The integer that has the low bits of `bits`.
    #[inline(always)]
    pub(super) const fn truncate(self, bits: u64) -> T {
        // SAFETY: `self` proves that `T` is an integer, and each arm makes it from an integer of its size.
        unsafe {
            match size_of::<T>() {
                1 => transmute_copy(&(bits as u8)),
                2 => transmute_copy(&(bits as u16)),
                4 => transmute_copy(&(bits as u32)),
                _ => transmute_copy(&bits),
            }
        }
    }

    /// The number that the low `width` bits of `bits` stand for, with the signedness of `T`.
    #[inline(always)]
    pub(super) const fn extend(self, bits: u64, width: u32) -> i128 {
        let unused = u64::BITS - width;
        if self.is_signed { ((bits << unused) as i64 >> unused) as i128 } else { (bits << unused >> unused) as i128 }
    }

    #[inline(always)]
    pub(super) const fn widen(self, value: T) -> i128 {
        self.extend(self.bits_of(value), Self::BITS)
    }
}
