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

    /// A location holds 16 bytes.
    #[inline]
    pub(crate) const fn locations(self) -> u32 {
        if self.size() > 16 { 2 } else { 1 }
    }
}
