#pragma once
#define __CUDA_BF16_H__

struct __align__(2) __nv_bfloat16 {
    __nv_bfloat16() = default;
    __nv_bfloat16(float);
    operator float() const;

protected:
    unsigned short __x;
};

struct __align__(4) __nv_bfloat162 { __nv_bfloat16 x, y; };

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

__nv_bfloat16 __float2bfloat16(float);
