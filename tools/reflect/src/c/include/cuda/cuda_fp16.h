#pragma once
#define __CUDA_FP16_H__

struct __align__(2) __half {
    __half() = default;
    __half(float);
    operator float() const;

protected:
    unsigned short __x;
};

struct __align__(4) __half2 { __half x, y; };

typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;

__half __float2half(float);
