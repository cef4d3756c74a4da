//! The formats of arrays and of views.

use native_struct_core::native_enum;

native_enum! {
    /// How an element of an array is stored.
    ///
    /// The values are listed by age. Those from `UNORM_INT8X1` on need CUDA 11.5, from `P010` 12.5, from
    /// `YUV444_8BIT_SEMIPLANAR` 12.8, and from `UINT8_PACKED_422` 13.1.
    #[doc(alias = "CUarray_format")]
    pub struct CudaArrayFormat(u32) {
        /// `u8` channels.
        UNSIGNED_INT8 = 0x01,
        /// `u16` channels.
        UNSIGNED_INT16 = 0x02,
        /// `u32` channels.
        UNSIGNED_INT32 = 0x03,
        /// `i8` channels.
        SIGNED_INT8 = 0x08,
        /// `i16` channels.
        SIGNED_INT16 = 0x09,
        /// `i32` channels.
        SIGNED_INT32 = 0x0a,
        /// 16-bit float channels.
        HALF = 0x10,
        /// `f32` channels.
        FLOAT = 0x20,
        /// YUV 4:2:0 with 8 bits a sample, in two planes.
        NV12 = 0xb0,
        /// One channel of `u8`, read as 0 to 1.
        UNORM_INT8X1 = 0xc0,
        /// Two channels of `u8`, read as 0 to 1.
        UNORM_INT8X2 = 0xc1,
        /// Four channels of `u8`, read as 0 to 1.
        UNORM_INT8X4 = 0xc2,
        /// One channel of `u16`, read as 0 to 1.
        UNORM_INT16X1 = 0xc3,
        /// Two channels of `u16`, read as 0 to 1.
        UNORM_INT16X2 = 0xc4,
        /// Four channels of `u16`, read as 0 to 1.
        UNORM_INT16X4 = 0xc5,
        /// One channel of `i8`, read as -1 to 1.
        SNORM_INT8X1 = 0xc6,
        /// Two channels of `i8`, read as -1 to 1.
        SNORM_INT8X2 = 0xc7,
        /// Four channels of `i8`, read as -1 to 1.
        SNORM_INT8X4 = 0xc8,
        /// One channel of `i16`, read as -1 to 1.
        SNORM_INT16X1 = 0xc9,
        /// Two channels of `i16`, read as -1 to 1.
        SNORM_INT16X2 = 0xca,
        /// Four channels of `i16`, read as -1 to 1.
        SNORM_INT16X4 = 0xcb,
        /// BC1 blocks, read as 0 to 1.
        BC1_UNORM = 0x91,
        /// BC1 blocks, read as sRGB colors.
        BC1_UNORM_SRGB = 0x92,
        /// BC2 blocks, read as 0 to 1.
        BC2_UNORM = 0x93,
        /// BC2 blocks, read as sRGB colors.
        BC2_UNORM_SRGB = 0x94,
        /// BC3 blocks, read as 0 to 1.
        BC3_UNORM = 0x95,
        /// BC3 blocks, read as sRGB colors.
        BC3_UNORM_SRGB = 0x96,
        /// BC4 blocks, read as 0 to 1.
        BC4_UNORM = 0x97,
        /// BC4 blocks, read as -1 to 1.
        BC4_SNORM = 0x98,
        /// BC5 blocks, read as 0 to 1.
        BC5_UNORM = 0x99,
        /// BC5 blocks, read as -1 to 1.
        BC5_SNORM = 0x9a,
        /// BC6H blocks, read as half floats without a sign.
        BC6H_UF16 = 0x9b,
        /// BC6H blocks, read as half floats.
        BC6H_SF16 = 0x9c,
        /// BC7 blocks, read as 0 to 1.
        BC7_UNORM = 0x9d,
        /// BC7 blocks, read as sRGB colors.
        BC7_UNORM_SRGB = 0x9e,
        /// YUV 4:2:0 with 10 bits a sample, in two planes.
        P010 = 0x9f,
        /// YUV 4:2:0 with 16 bits a sample, in two planes.
        P016 = 0xa1,
        /// YUV 4:2:2 with 8 bits a sample, in two planes.
        NV16 = 0xa2,
        /// YUV 4:2:2 with 10 bits a sample, in two planes.
        P210 = 0xa3,
        /// YUV 4:2:2 with 16 bits a sample, in two planes.
        P216 = 0xa4,
        /// YUV 4:2:2 with 8 bits a sample, in one plane.
        YUY2 = 0xa5,
        /// YUV 4:2:2 with 10 bits a sample, in one plane.
        Y210 = 0xa6,
        /// YUV 4:2:2 with 16 bits a sample, in one plane.
        Y216 = 0xa7,
        /// YUV 4:4:4 with 8 bits a sample, in one plane.
        AYUV = 0xa8,
        /// YUV 4:4:4 with 10 bits a sample, in one plane.
        Y410 = 0xa9,
        /// YUV 4:4:4 with 16-bit words, in one plane.
        Y416 = 0xb1,
        /// YUV 4:4:4 with 8 bits a sample, in three planes.
        Y444_PLANAR8 = 0xb2,
        /// YUV 4:4:4 with 10 bits a sample, in three planes.
        Y444_PLANAR10 = 0xb3,
        /// YUV 4:4:4 with 8 bits a sample, in two planes.
        YUV444_8BIT_SEMIPLANAR = 0xb4,
        /// YUV 4:4:4 with 16 bits a sample, in two planes.
        YUV444_16BIT_SEMIPLANAR = 0xb5,
        /// Channels of 10, 10, 10 and 2 bits, read as 0 to 1.
        UNORM_INT_101010_2 = 0x50,
        /// YUV 4:2:2 of `u8`, in one plane.
        UINT8_PACKED_422 = 0x51,
        /// YUV 4:4:4 of `u8`, in one plane.
        UINT8_PACKED_444 = 0x52,
        /// YUV 4:2:0 of `u8`, in two planes.
        UINT8_SEMIPLANAR_420 = 0x53,
        /// YUV 4:2:0 of `u16`, in two planes.
        UINT16_SEMIPLANAR_420 = 0x54,
        /// YUV 4:2:2 of `u8`, in two planes.
        UINT8_SEMIPLANAR_422 = 0x55,
        /// YUV 4:2:2 of `u16`, in two planes.
        UINT16_SEMIPLANAR_422 = 0x56,
        /// YUV 4:4:4 of `u8`, in two planes.
        UINT8_SEMIPLANAR_444 = 0x57,
        /// YUV 4:4:4 of `u16`, in two planes.
        UINT16_SEMIPLANAR_444 = 0x58,
        /// YUV 4:2:0 of `u8`, in three planes.
        UINT8_PLANAR_420 = 0x59,
        /// YUV 4:2:0 of `u16`, in three planes.
        UINT16_PLANAR_420 = 0x5a,
        /// YUV 4:2:2 of `u8`, in three planes.
        UINT8_PLANAR_422 = 0x5b,
        /// YUV 4:2:2 of `u16`, in three planes.
        UINT16_PLANAR_422 = 0x5c,
        /// YUV 4:4:4 of `u8`, in three planes.
        UINT8_PLANAR_444 = 0x5d,
        /// YUV 4:4:4 of `u16`, in three planes.
        UINT16_PLANAR_444 = 0x5e,
    }

    /// How a view reads the elements of an array.
    #[doc(alias = "CUresourceViewFormat")]
    pub struct CudaResourceViewFormat(u32) {
        /// The array's own format.
        NONE = 0x00,
        /// One channel of `u8`.
        UINT_1X8 = 0x01,
        /// Two channels of `u8`.
        UINT_2X8 = 0x02,
        /// Four channels of `u8`.
        UINT_4X8 = 0x03,
        /// One channel of `i8`.
        SINT_1X8 = 0x04,
        /// Two channels of `i8`.
        SINT_2X8 = 0x05,
        /// Four channels of `i8`.
        SINT_4X8 = 0x06,
        /// One channel of `u16`.
        UINT_1X16 = 0x07,
        /// Two channels of `u16`.
        UINT_2X16 = 0x08,
        /// Four channels of `u16`.
        UINT_4X16 = 0x09,
        /// One channel of `i16`.
        SINT_1X16 = 0x0a,
        /// Two channels of `i16`.
        SINT_2X16 = 0x0b,
        /// Four channels of `i16`.
        SINT_4X16 = 0x0c,
        /// One channel of `u32`.
        UINT_1X32 = 0x0d,
        /// Two channels of `u32`.
        UINT_2X32 = 0x0e,
        /// Four channels of `u32`.
        UINT_4X32 = 0x0f,
        /// One channel of `i32`.
        SINT_1X32 = 0x10,
        /// Two channels of `i32`.
        SINT_2X32 = 0x11,
        /// Four channels of `i32`.
        SINT_4X32 = 0x12,
        /// One channel of 16-bit floats.
        FLOAT_1X16 = 0x13,
        /// Two channels of 16-bit floats.
        FLOAT_2X16 = 0x14,
        /// Four channels of 16-bit floats.
        FLOAT_4X16 = 0x15,
        /// One channel of `f32`.
        FLOAT_1X32 = 0x16,
        /// Two channels of `f32`.
        FLOAT_2X32 = 0x17,
        /// Four channels of `f32`.
        FLOAT_4X32 = 0x18,
        /// BC1 blocks, unsigned.
        UNSIGNED_BC1 = 0x19,
        /// BC2 blocks, unsigned.
        UNSIGNED_BC2 = 0x1a,
        /// BC3 blocks, unsigned.
        UNSIGNED_BC3 = 0x1b,
        /// BC4 blocks, unsigned.
        UNSIGNED_BC4 = 0x1c,
        /// BC4 blocks, signed.
        SIGNED_BC4 = 0x1d,
        /// BC5 blocks, unsigned.
        UNSIGNED_BC5 = 0x1e,
        /// BC5 blocks, signed.
        SIGNED_BC5 = 0x1f,
        /// BC6H blocks, unsigned.
        UNSIGNED_BC6H = 0x20,
        /// BC6H blocks, signed.
        SIGNED_BC6H = 0x21,
        /// BC7 blocks, unsigned.
        UNSIGNED_BC7 = 0x22,
    }
}
