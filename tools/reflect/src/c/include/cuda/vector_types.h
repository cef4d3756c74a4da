// CUDA's vectors. Those of two and four components are aligned to their size, up to 16 bytes.
#pragma once
#define __VECTOR_TYPES_H__

#define NATIVE_STRUCT_VECTORS(name, T)                                          \
    struct name##1 { T x; };                                                    \
    struct __align__(2 * sizeof(T)) name##2 { T x, y; };                        \
    struct name##3 { T x, y, z; };                                              \
    struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; }; \
    name##1 make_##name##1(T);                                                  \
    name##2 make_##name##2(T, T);                                               \
    name##3 make_##name##3(T, T, T);                                            \
    name##4 make_##name##4(T, T, T, T);

#define NATIVE_STRUCT_WIDE_VECTORS(name, T)                                     \
    NATIVE_STRUCT_VECTORS(name, T)                                              \
    struct __align__(16) name##4_16a { T x, y, z, w; };                         \
    struct __align__(32) name##4_32a { T x, y, z, w; };

NATIVE_STRUCT_VECTORS(char, signed char)
NATIVE_STRUCT_VECTORS(uchar, unsigned char)
NATIVE_STRUCT_VECTORS(short, short)
NATIVE_STRUCT_VECTORS(ushort, unsigned short)
NATIVE_STRUCT_VECTORS(int, int)
NATIVE_STRUCT_VECTORS(uint, unsigned int)
NATIVE_STRUCT_VECTORS(float, float)
NATIVE_STRUCT_WIDE_VECTORS(long, long)
NATIVE_STRUCT_WIDE_VECTORS(ulong, unsigned long)
NATIVE_STRUCT_WIDE_VECTORS(longlong, long long)
NATIVE_STRUCT_WIDE_VECTORS(ulonglong, unsigned long long)
NATIVE_STRUCT_WIDE_VECTORS(double, double)

struct dim3 {
    unsigned int x, y, z;
    constexpr dim3(unsigned int x = 1, unsigned int y = 1, unsigned int z = 1) : x(x), y(y), z(z) {}
};

extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
extern const int warpSize;
