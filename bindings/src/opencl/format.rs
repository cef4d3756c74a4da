//! The format of an image's pixels.

use native_struct_core::{NativeStruct, native_enum};

/// The channels of a pixel, and how each is stored.
///
/// ```
/// use native_struct_bindings::opencl::{ClChannelOrder, ClChannelType, ClImageFormat};
///
/// assert_eq!(ClImageFormat::new(ClChannelOrder::RG, ClChannelType::FLOAT).element_size(), Some(8));
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), c_name = "cl_image_format", default, set_all)]
#[doc(alias = "cl_image_format")]
pub struct ClImageFormat {
    /// The channels, in the order of their addresses.
    pub image_channel_order: ClChannelOrder,
    /// How a channel is stored.
    pub image_channel_data_type: ClChannelType,
}

impl ClImageFormat {
    /// The format with these channels.
    #[must_use]
    pub const fn new(order: ClChannelOrder, data_type: ClChannelType) -> Self {
        Self { image_channel_order: order, image_channel_data_type: data_type }
    }

    /// The size of a pixel in bytes. It is `None` for a value without a name, and for a packed type with another
    /// order than its own. OpenCL has only the formats whose size is a power of two.
    #[must_use]
    pub const fn element_size(self) -> Option<usize> {
        use {ClChannelOrder as O, ClChannelType as T};

        let channels = match self.image_channel_order {
            O::R | O::A | O::INTENSITY | O::LUMINANCE | O::DEPTH => 1,
            O::RG | O::RA | O::RX => 2,
            O::RGB | O::RGX | O::SRGB => 3,
            O::RGBA | O::BGRA | O::ARGB | O::ABGR | O::RGBX | O::SRGBX | O::SRGBA | O::SBGRA => 4,
            _ => return None,
        };
        match (self.image_channel_data_type, self.image_channel_order) {
            (T::SNORM_INT8 | T::UNORM_INT8 | T::SIGNED_INT8 | T::UNSIGNED_INT8, _) => Some(channels),
            (T::SNORM_INT16 | T::UNORM_INT16 | T::SIGNED_INT16 | T::UNSIGNED_INT16 | T::HALF_FLOAT, _) => {
                Some(2 * channels)
            }
            (T::SIGNED_INT32 | T::UNSIGNED_INT32 | T::FLOAT, _) => Some(4 * channels),
            (T::UNORM_SHORT_565 | T::UNORM_SHORT_555, O::RGB | O::RGBX) => Some(2),
            (T::UNORM_INT_101010, O::RGB | O::RGBX) | (T::UNORM_INT_101010_2, O::RGBA) => Some(4),
            _ => None,
        }
    }
}

native_enum! {
    /// The channels of a pixel.
    #[doc(alias = "cl_channel_order")]
    pub struct ClChannelOrder(u32) {
        /// Red.
        R = 0x10B0,
        /// Alpha.
        A = 0x10B1,
        /// Red and green.
        RG = 0x10B2,
        /// Red and alpha.
        RA = 0x10B3,
        /// Red, green and blue. It needs a packed type, such as `UNORM_SHORT_565`.
        RGB = 0x10B4,
        /// Red, green, blue and alpha.
        RGBA = 0x10B5,
        /// Blue, green, red and alpha.
        BGRA = 0x10B6,
        /// Alpha, red, green and blue.
        ARGB = 0x10B7,
        /// One value, read as red, green, blue and alpha.
        INTENSITY = 0x10B8,
        /// One value, read as red, green and blue.
        LUMINANCE = 0x10B9,
        /// Red and an unused channel.
        RX = 0x10BA,
        /// Red, green and an unused channel.
        RGX = 0x10BB,
        /// Red, green, blue and an unused channel.
        RGBX = 0x10BC,
        /// A depth.
        DEPTH = 0x10BD,
        /// Red, green and blue, in sRGB.
        SRGB = 0x10BF,
        /// Red, green and blue, in sRGB, and an unused channel.
        SRGBX = 0x10C0,
        /// Red, green and blue, in sRGB, and alpha.
        SRGBA = 0x10C1,
        /// Blue, green and red, in sRGB, and alpha.
        SBGRA = 0x10C2,
        /// Alpha, blue, green and red.
        ABGR = 0x10C3,
    }

    /// How a channel is stored.
    #[doc(alias = "cl_channel_type")]
    pub struct ClChannelType(u32) {
        /// An `i8`, read as -1 to 1.
        SNORM_INT8 = 0x10D0,
        /// An `i16`, read as -1 to 1.
        SNORM_INT16 = 0x10D1,
        /// A `u8`, read as 0 to 1.
        UNORM_INT8 = 0x10D2,
        /// A `u16`, read as 0 to 1.
        UNORM_INT16 = 0x10D3,
        /// Channels of 5, 6 and 5 bits in one `u16`, for `RGB` and `RGBX`.
        UNORM_SHORT_565 = 0x10D4,
        /// Three channels of 5 bits in one `u16`, for `RGB` and `RGBX`.
        UNORM_SHORT_555 = 0x10D5,
        /// Three channels of 10 bits in one `u32`, for `RGB` and `RGBX`.
        UNORM_INT_101010 = 0x10D6,
        /// An `i8`.
        SIGNED_INT8 = 0x10D7,
        /// An `i16`.
        SIGNED_INT16 = 0x10D8,
        /// An `i32`.
        SIGNED_INT32 = 0x10D9,
        /// A `u8`.
        UNSIGNED_INT8 = 0x10DA,
        /// A `u16`.
        UNSIGNED_INT16 = 0x10DB,
        /// A `u32`.
        UNSIGNED_INT32 = 0x10DC,
        /// A 16-bit float.
        HALF_FLOAT = 0x10DD,
        /// An `f32`.
        FLOAT = 0x10DE,
        /// Channels of 10, 10, 10 and 2 bits in one `u32`, for `RGBA`.
        UNORM_INT_101010_2 = 0x10E0,
    }
}
