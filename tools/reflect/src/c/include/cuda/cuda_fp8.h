#pragma once
#define __CUDA_FP8_H__
#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;

#define NATIVE_STRUCT_FP8(format)                             \
    struct __nv_fp8_##format { __nv_fp8_storage_t __x; };     \
    struct __nv_fp8x2_##format { __nv_fp8x2_storage_t __x; }; \
    struct __nv_fp8x4_##format { __nv_fp8x4_storage_t __x; };

NATIVE_STRUCT_FP8(e4m3)
NATIVE_STRUCT_FP8(e5m2)
NATIVE_STRUCT_FP8(e8m0)
