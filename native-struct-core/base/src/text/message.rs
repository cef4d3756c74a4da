//! Text with numbers in it, in a buffer of a fixed size.

const CUT: &str = " [cut]";

/// A panic message under construction. Text past its capacity is cut off, and marked so.
pub struct Message<const CAPACITY: usize = 8192> {
    bytes: [u8; CAPACITY],
    len: usize,
    is_cut: bool,
}

impl Message {
    #[inline]
    #[expect(clippy::new_without_default, reason = "a `const fn` cannot call `default`")]
    pub const fn new() -> Self {
        Self::empty()
    }
}

impl<const CAPACITY: usize> Message<CAPACITY> {
    #[inline]
    pub(crate) const fn empty() -> Self {
        Self { bytes: [0; CAPACITY], len: 0, is_cut: false }
    }

    #[inline]
    pub const fn text(&mut self, text: &str) -> &mut Self {
        if self.is_cut {
            return self;
        }
        self.is_cut = text.len() > CAPACITY - CUT.len() - self.len;
        let piece = if self.is_cut { CUT } else { text }.as_bytes();
        let (_, free) = self.bytes.split_at_mut(self.len);
        free.split_at_mut(piece.len()).0.copy_from_slice(piece);
        self.len += piece.len();
        self
    }

    #[inline]
    pub const fn number(&mut self, number: usize) -> &mut Self {
        self.wide_number(number as i128)
    }

    #[inline]
    pub(crate) const fn wide_number(&mut self, number: i128) -> &mut Self {
        if number < 0 {
            self.text("-");
        }
        self.digits(number.unsigned_abs())
    }

    #[inline]
    const fn digits(&mut self, number: u128) -> &mut Self {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.text(["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"][(number % 10) as usize])
    }

    /// Writes `` `Owner::member` ``.
    #[inline]
    pub const fn member(&mut self, owner: &str, member: &str) -> &mut Self {
        self.text("`").text(owner).text("::").text(member).text("`")
    }

    #[inline]
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    #[inline]
    #[track_caller]
    pub const fn panic(&self) -> ! {
        panic!("{}", self.as_str())
    }
}
