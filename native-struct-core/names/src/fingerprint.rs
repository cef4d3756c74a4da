//! A type's structure as one number, which the reader works out for a shader's type and core for Rust's.

/// Equal fingerprints mean that the full comparison would find nothing. Unequal ones mean only that it must run.
///
/// Each step is a bijection, so two types that differ in one number never have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

/// Whether a [`Fingerprint`] includes where things lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offsets {
    /// The GPU gets Rust's bytes, so offsets and strides must agree.
    Compared,
    /// `encode` takes them from the shader.
    Taken,
}

impl Fingerprint {
    /// A signed integer, before its size.
    pub const SIGNED: Self = Self(0x243F_6A88_85A3_08D3);
    /// An unsigned one, before its size.
    pub const UNSIGNED: Self = Self(0x1319_8A2E_0370_7344);
    /// A float, before its size.
    pub const FLOAT: Self = Self(0xA409_3822_299F_31D0);
    /// A vector, before its component and its length.
    pub const VECTOR: Self = Self(0x082E_FA98_EC4E_6C89);
    /// An array, or a matrix as one of columns, before its element, its length and its stride.
    pub const ARRAY: Self = Self(0x4528_21E6_38D0_1377);
    /// A struct, before the name, the type and the offset of each member.
    pub const STRUCT: Self = Self(0xBE54_66CF_34E9_0C6C);

    /// How many structs and arrays may lie around a number. Deeper types have no fingerprint.
    pub const MAX_DEPTH: usize = 8;

    /// This, and then a number.
    #[inline]
    #[must_use]
    pub const fn then(self, number: u64) -> Self {
        // `wrapping_mul` would be one more call for the compiler's interpreter.
        let product = ((self.0 ^ number) as u128 * 0x9E37_79B9_7F4A_7C15) as u64;
        Self(product ^ product >> 32)
    }

    /// This, and then an offset or a stride, if those are compared.
    #[inline]
    #[must_use]
    pub const fn then_place(self, offsets: Offsets, bytes: usize) -> Self {
        if let Offsets::Compared = offsets { self.then(bytes as u64) } else { self }
    }

    /// This, and then a name.
    #[inline]
    #[must_use]
    pub const fn then_name(mut self, name: &str) -> Self {
        let mut rest = name.as_bytes();
        while let [byte, after @ ..] = rest {
            (self, rest) = (self.then(*byte as u64), after);
        }
        self
    }
}
