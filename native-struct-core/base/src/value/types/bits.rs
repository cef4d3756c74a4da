//! Reads and writes C bitfields.

use super::integer::IntegerProof;
use crate::text::Message;

/// One bitfield of an integer: its position in C's order of allocation, then its width.
#[derive(Clone, Copy)]
pub struct Bits<T>(pub IntegerProof<T>, pub u32, pub u32);

impl<T: Copy> Bits<T> {
    /// The bitfield's value in `word`, sign-extended if `T` is signed.
    #[inline(always)]
    pub const fn get(self, word: T) -> T {
        let Self(int, _, width) = self;
        int.truncate(int.extend(int.bits_of(word) >> self.shift(), width) as u64)
    }

    /// `word` with the bitfield `name` set to `value`. Panics if the value is too wide.
    #[inline(always)]
    #[track_caller]
    pub const fn set(self, word: T, value: T, name: &str) -> T {
        let Self(int, _, width) = self;
        let bits = int.bits_of(value);
        if int.extend(bits, width) != int.widen(value) {
            too_wide(name, int.widen(value), width, int.is_signed);
        }
        let mask = u64::MAX >> (u64::BITS - width) << self.shift();
        int.truncate(int.bits_of(word) & !mask | bits << self.shift() & mask)
    }

    #[inline(always)]
    const fn shift(self) -> u32 {
        let Self(_, position, width) = self;
        if cfg!(target_endian = "big") { IntegerProof::<T>::BITS - position - width } else { position }
    }
}

#[cold]
#[inline(never)]
#[track_caller]
const fn too_wide(name: &str, value: i128, width: u32, is_signed: bool) -> ! {
    let (min, end) = if is_signed { (-1 << (width - 1), 1 << (width - 1)) } else { (0, 1 << width) };
    let mut message = Message::new();
    message.wide_number(value).text(" does not fit in `").text(name).text("`, whose ").number(width as usize);
    message.text(" bit(s) hold ").wide_number(min).text(" to ").wide_number(end - 1).panic()
}

/// Panics unless bitfields of `total` bits fit in the field `name`, which is a `T`.
#[track_caller]
pub const fn check_bit_widths<T: Copy>(_: IntegerProof<T>, name: &str, total: u32) {
    let capacity = IntegerProof::<T>::BITS;
    if total > capacity {
        let mut message = Message::new();
        message.text("the bitfields of `").text(name).text("` need ").number(total as usize);
        message.text(" bits, but it has ").number(capacity as usize);
        message.text(": use a wider integer, or move some to another field").panic()
    }
}
