//! The names that WGSL and naga declare, of those that a type or a constant can use.

const SCALARS: [&str; 10] = ["bool", "f16", "f32", "f64", "i16", "i32", "i64", "u16", "u32", "u64"];

const OTHERS: &str = "true false array atomic abs acos acosh all any asin asinh atan atan2 atanh bitcast ceil clamp cos \
    cosh countLeadingZeros countOneBits countTrailingZeros cross degrees determinant distance dot dot4I8Packed \
    dot4U8Packed exp exp2 extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp insertBits \
    inverseSqrt ldexp length log log2 max min mix modf normalize pow quantizeToF16 radians reflect refract reverseBits \
    round saturate select sign sin sinh smoothstep sqrt step tan tanh transpose trunc \
    pack4x8snorm pack4x8unorm pack4xI8 pack4xU8 pack4xI8Clamp pack4xU8Clamp pack2x16snorm pack2x16unorm pack2x16float \
    unpack4x8snorm unpack4x8unorm unpack4xI8 unpack4xU8 unpack2x16snorm unpack2x16unorm unpack2x16float RayDesc";

pub(super) fn is_predeclared(name: &str) -> bool {
    SCALARS.contains(&name) || is_vector_or_matrix(name) || OTHERS.split(' ').any(|other| other == name)
}

pub(super) fn is_vector_or_matrix(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        [b'v', b'e', b'c', b'2'..=b'4', suffix @ ..] | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4', suffix @ ..]
            if matches!(suffix, [] | [b'f' | b'h' | b'i' | b'u'])
    )
}
