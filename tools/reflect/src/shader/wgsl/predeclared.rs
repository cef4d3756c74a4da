//! The names that WGSL and naga declare.

use std::collections::HashSet;
use std::sync::LazyLock;

use native_struct_names::resource::TexelFormat;

const SCALARS: [&str; 10] = ["bool", "f16", "f32", "f64", "i16", "i32", "i64", "u16", "u32", "u64"];

const OTHERS: &str = "true false array atomic abs acos acosh all any asin asinh atan atan2 atanh bitcast ceil clamp cos \
    cosh countLeadingZeros countOneBits countTrailingZeros cross degrees determinant distance dot dot4I8Packed \
    dot4U8Packed exp exp2 extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp insertBits \
    inverseSqrt ldexp length log log2 max min mix modf normalize pow quantizeToF16 radians reflect refract reverseBits \
    round saturate select sign sin sinh smoothstep sqrt step tan tanh transpose trunc \
    pack4x8snorm pack4x8unorm pack4xI8 pack4xU8 pack4xI8Clamp pack4xU8Clamp pack2x16snorm pack2x16unorm pack2x16float \
    unpack4x8snorm unpack4x8unorm unpack4xI8 unpack4xU8 unpack2x16snorm unpack2x16unorm unpack2x16float RayDesc";

/// The types of handles, and the words in their brackets.
const HANDLES: &str = "\
    RayIntersection acceleration_structure binding_array coop_mat16x16 coop_mat8x8 hit_object ptr ray_query sampler \
    sampler_comparison texture_1d texture_2d texture_2d_array texture_3d texture_cube texture_cube_array \
    texture_depth_2d texture_depth_2d_array texture_depth_cube texture_depth_cube_array \
    texture_depth_multisampled_2d texture_external texture_multisampled_2d texture_storage_1d texture_storage_2d \
    texture_storage_2d_array texture_storage_3d read read_write write vertex_return";

/// What only the body of a function can use.
const AT_RUN_TIME: &str = "\
    arrayLength atomicAdd atomicAnd atomicCompareExchangeWeak atomicExchange atomicLoad atomicMax atomicMin atomicOr \
    atomicStore atomicSub atomicXor coopLoad coopLoadT coopMultiplyAdd coopStore coopStoreT debugPrintf dpdx \
    dpdxCoarse dpdxFine dpdy dpdyCoarse dpdyFine fwidth fwidthCoarse fwidthFine getCandidateHitVertexPositions \
    getCommittedHitVertexPositions hitObjectExecuteShader hitObjectGetIntersection hitObjectIsEmpty hitObjectIsHit \
    hitObjectIsMiss hitObjectRecordEmpty hitObjectRecordFromQuery hitObjectRecordMiss hitObjectTraceRay \
    quadBroadcast quadSwapDiagonal quadSwapX quadSwapY rayQueryConfirmIntersection rayQueryGenerateIntersection \
    rayQueryGetCandidateIntersection rayQueryGetCommittedIntersection rayQueryInitialize rayQueryProceed \
    rayQueryTerminate reorderThread storageBarrier subgroupAdd subgroupAll subgroupAnd subgroupAny subgroupBallot \
    subgroupBarrier subgroupBroadcast subgroupBroadcastFirst subgroupElect subgroupExclusiveAdd subgroupExclusiveMul \
    subgroupInclusiveAdd subgroupInclusiveMul subgroupMax subgroupMin subgroupMul subgroupOr subgroupShuffle \
    subgroupShuffleDown subgroupShuffleUp subgroupShuffleXor subgroupXor textureAtomicAdd textureAtomicAnd \
    textureAtomicMax textureAtomicMin textureAtomicOr textureAtomicXor textureBarrier textureDimensions \
    textureGather textureGatherCompare textureLoad textureNumLayers textureNumLevels textureNumSamples textureSample \
    textureSampleBaseClampToEdge textureSampleBias textureSampleCompare textureSampleCompareLevel textureSampleGrad \
    textureSampleLevel textureStore traceRay workgroupBarrier workgroupUniformLoad RAY_FLAG_NONE \
    RAY_FLAG_FORCE_OPAQUE RAY_FLAG_FORCE_NO_OPAQUE RAY_FLAG_TERMINATE_ON_FIRST_HIT RAY_FLAG_SKIP_CLOSEST_HIT_SHADER \
    RAY_FLAG_CULL_BACK_FACING RAY_FLAG_CULL_FRONT_FACING RAY_FLAG_CULL_OPAQUE RAY_FLAG_CULL_NO_OPAQUE \
    RAY_FLAG_SKIP_TRIANGLES RAY_FLAG_SKIP_AABBS RAY_QUERY_INTERSECTION_NONE RAY_QUERY_INTERSECTION_TRIANGLE \
    RAY_QUERY_INTERSECTION_GENERATED RAY_QUERY_INTERSECTION_AABB";

pub(super) fn is_predeclared(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let words = [OTHERS, HANDLES, AT_RUN_TIME].into_iter().flat_map(|list| list.split(' ')).chain(SCALARS);
        words.map(String::from).chain(TexelFormat::ALL.iter().map(|(name, _)| name.to_lowercase())).collect()
    });
    is_vector_or_matrix(name) || NAMES.contains(name)
}

pub(super) fn is_vector_or_matrix(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        [b'v', b'e', b'c', b'2'..=b'4', suffix @ ..] | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4', suffix @ ..]
            if matches!(suffix, [] | [b'f' | b'h' | b'i' | b'u'])
    )
}
