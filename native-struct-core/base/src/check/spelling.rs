//! Writes the Rust type that has some bytes, from numbers, plain arrays and `Padded`.

use crate::model::layout::rule::SLOT;
use crate::model::layout::{Scalar, ShaderHint};
use crate::text::Message;

const MAX_DIMENSIONS: usize = 32;

/// A type under construction: name its arrays from the outermost in, then what they hold.
#[derive(Clone, Copy)]
pub(crate) struct Spelling<'a> {
    arrays: [Dimension; MAX_DIMENSIONS],
    /// It may be over `MAX_DIMENSIONS`, and the type then cannot be written.
    depth: usize,
    is_matrix: bool,
    leaf: &'a str,
    /// `None` if it can be made to fill any stride, as a struct of the user's can.
    leaf_size: Option<usize>,
    /// The leaf is the component of a vector of this length.
    vector_len: Option<usize>,
}

#[derive(Clone, Copy)]
struct Dimension {
    len: usize,
    stride: usize,
}

impl<'a> Spelling<'a> {
    #[inline]
    pub(crate) const fn new() -> Self {
        let arrays = [Dimension { len: 0, stride: 0 }; MAX_DIMENSIONS];
        Self { arrays, depth: 0, is_matrix: false, leaf: "_", leaf_size: None, vector_len: None }
    }

    #[inline]
    pub(crate) const fn array(&mut self, len: usize, stride: usize) -> &mut Self {
        if self.depth < MAX_DIMENSIONS {
            self.arrays[self.depth] = Dimension { len, stride };
        }
        self.depth += 1;
        self
    }

    /// An array of so many columns, which `vector` then describes.
    #[inline]
    pub(crate) const fn matrix(&mut self, columns: usize, stride: usize) -> &mut Self {
        self.is_matrix = true;
        self.array(columns, stride)
    }

    #[inline]
    pub(crate) const fn vector(&mut self, len: usize) -> &mut Self {
        self.vector_len = Some(len);
        self
    }

    #[inline]
    pub(crate) const fn number(&mut self, kind: Scalar, size: usize) -> &mut Self {
        self.named(number_name(kind, size), Some(size))
    }

    #[inline]
    pub(crate) const fn named(&mut self, name: &'a str, size: Option<usize>) -> &mut Self {
        (self.leaf, self.leaf_size) = (name, size);
        self
    }

    /// Whether arrays and `Padded` can have each stride.
    #[inline]
    pub(crate) const fn is_possible(&self) -> bool {
        if self.depth > MAX_DIMENSIONS {
            return false;
        }
        let mut level = 0;
        while level < self.depth {
            if let Some(size) = self.element_size(level)
                && size != self.arrays[level].stride
                && !matches!(size.checked_next_multiple_of(SLOT), Some(padded) if padded == self.arrays[level].stride)
            {
                return false;
            }
            level += 1;
        }
        true
    }

    /// Whether a vector of three components is written with four, to fill its stride.
    #[inline]
    pub(crate) const fn is_widened(&self) -> bool {
        match (self.vector_len, self.leaf_size, self.innermost()) {
            (Some(3), Some(size), Some(array)) => size * 4 == array.stride,
            _ => false,
        }
    }

    /// The attribute without which the rules would take the type for something else.
    #[inline]
    pub(crate) const fn needed_hint(&self, leaf_is_number: bool) -> Option<ShaderHint> {
        match (self.vector_len, self.leaf_size, self.innermost()) {
            _ if self.is_matrix => Some(ShaderHint::Matrix),
            (Some(5..), _, _) => Some(ShaderHint::Vector),
            (None, Some(size), Some(Dimension { len: 2..=4, stride })) if leaf_is_number && size == stride => {
                Some(ShaderHint::Array)
            }
            _ => None,
        }
    }

    /// Writes the type, without quotes.
    pub(crate) const fn write<const CAPACITY: usize>(&self, message: &mut Message<CAPACITY>) {
        self.write_from(0, message);
    }

    /// Writes the element of the outermost array, without quotes.
    pub(crate) const fn write_element<const CAPACITY: usize>(&self, message: &mut Message<CAPACITY>) {
        self.write_element_of(0, message);
    }

    const fn write_from<const CAPACITY: usize>(&self, level: usize, message: &mut Message<CAPACITY>) {
        if level == MAX_DIMENSIONS && level < self.depth {
            message.text("…");
        } else if level < self.depth {
            self.write_element_of(level, message.text("["));
            message.text("; ").number(self.arrays[level].len).text("]");
        } else if let Some(len) = self.written_vector_len() {
            message.text("[").text(self.leaf).text("; ").number(len).text("]");
        } else {
            message.text(self.leaf);
        }
    }

    const fn write_element_of<const CAPACITY: usize>(&self, level: usize, message: &mut Message<CAPACITY>) {
        let is_padded = matches!(self.element_size(level), Some(size) if size < self.arrays[level].stride);
        self.write_from(level + 1, message.text(if is_padded { "Padded<" } else { "" }));
        message.text(if is_padded { ">" } else { "" });
    }

    /// The size of the elements of the array at `level`, before any `Padded`.
    #[inline]
    const fn element_size(&self, level: usize) -> Option<usize> {
        if level + 1 < self.depth {
            let inner = if level + 1 < MAX_DIMENSIONS { self.arrays[level + 1] } else { return None };
            return Some(inner.stride.saturating_mul(inner.len));
        }
        match (self.leaf_size, self.written_vector_len()) {
            (Some(size), Some(len)) => Some(size.saturating_mul(len)),
            (size, _) => size,
        }
    }

    #[inline]
    const fn written_vector_len(&self) -> Option<usize> {
        if self.is_widened() { Some(4) } else { self.vector_len }
    }

    #[inline]
    const fn innermost(&self) -> Option<Dimension> {
        if matches!(self.depth, 1..=MAX_DIMENSIONS) { Some(self.arrays[self.depth - 1]) } else { None }
    }
}

/// Rust's name for a scalar of `size` bytes, or `_` if it has none.
#[inline]
pub(crate) const fn number_name(kind: Scalar, size: usize) -> &'static str {
    let by_size = match kind {
        Scalar::Signed => ["i8", "i16", "i32", "i64", "i128"],
        Scalar::Unsigned => ["u8", "u16", "u32", "u64", "u128"],
        Scalar::Float => ["_", "F16", "f32", "f64", "_"],
        Scalar::Isize => return "isize",
        Scalar::Usize => return "usize",
        Scalar::Bool => return "bool",
        Scalar::Bool32 => return "Bool32",
    };
    if size.is_power_of_two() && size <= 16 { by_size[size.ilog2() as usize] } else { "_" }
}
