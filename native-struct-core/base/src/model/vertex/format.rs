//! The format of one vertex attribute.

/// The numbers in a vertex attribute, and how a shader reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VertexFormat {
    #[doc(hidden)]
    pub component: Component,
    /// In bytes: 1, 2, 4 or 8. A float has at least 2, and a normalized integer at most 2.
    #[doc(hidden)]
    pub component_size: usize,
    /// From 1 to 4.
    #[doc(hidden)]
    pub len: usize,
    #[doc(hidden)]
    pub packing: Packing,
}

/// How the components of an attribute lie in its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Packing {
    /// One after another.
    InOrder,
    /// Four bytes, of which the first and the third are swapped.
    Bgra,
    /// Three of 10 bits and one of 2, from the lowest bit up. They count as four of one byte.
    TenBits,
}

/// How a shader reads each number of an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Component {
    /// An unsigned integer.
    Uint,
    /// A signed integer.
    Sint,
    /// An unsigned integer that is read as a float from 0 to 1.
    Unorm,
    /// A signed integer that is read as a float from -1 to 1.
    Snorm,
    /// A float.
    Float,
}

impl VertexFormat {
    /// The `VkFormat`. With ash, pass it to `vk::Format::from_raw`.
    #[inline]
    pub const fn vulkan(self) -> i32 {
        match (self.packing, self.component) {
            // `VK_FORMAT_B8G8R8A8_UNORM`, and `VK_FORMAT_A2B10G10R10_UNORM_PACK32` with its signed twin.
            (Packing::Bgra, _) => return 44,
            (Packing::TenBits, Component::Unorm) => return 64,
            (Packing::TenBits, _) => return 65,
            (Packing::InOrder, _) => {}
        }
        // `VK_FORMAT_R8_UINT`, `VK_FORMAT_R8G8_UINT` and so on. The other kinds of number lie around each in one order.
        let unsigned = match self.component_size {
            1 => [13, 20, 27, 41],
            2 => [74, 81, 88, 95],
            4 => [98, 101, 104, 107],
            _ => [110, 113, 116, 119],
        };
        let distance = match self.component {
            Component::Unorm => -4,
            Component::Snorm => -3,
            Component::Uint => 0,
            Component::Sint => 1,
            Component::Float => 2,
        };
        unsigned[self.len - 1] + distance
    }

    #[inline]
    #[doc(hidden)]
    pub const fn size(self) -> usize {
        self.component_size * self.len
    }

    /// The format of these numbers and then those of `next`, if one format has them all.
    #[cfg(feature = "comparison")]
    #[inline]
    pub(crate) const fn followed_by(self, next: Self) -> Option<Self> {
        let is_alike = self.component as u8 == next.component as u8 && self.component_size == next.component_size;
        match (self.packing, next.packing, self.len + next.len) {
            (Packing::InOrder, Packing::InOrder, len @ ..=4) if is_alike => Some(Self { len, ..self }),
            _ => None,
        }
    }

    /// A location holds 16 bytes.
    #[inline]
    pub(crate) const fn locations(self) -> u32 {
        if self.size() > 16 { 2 } else { 1 }
    }
}
