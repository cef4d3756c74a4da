// What NVIDIA's compiler knows before it reads a source, as far as declarations need it.
#pragma once

#define __CUDACC__ 1

// The layout that counts is the one that the kernel reads.
#ifndef __CUDA_ARCH__
#define __CUDA_ARCH__ 750
#endif

#define __host__
#define __device__
#define __global__
#define __constant__
#define __shared__
#define __managed__
#define __grid_constant__
#define __noinline__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __cluster_dims__(...)
#define __maxnreg__(...)
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __align__(n)

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <vector_types.h>

typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
typedef struct cudaArray *cudaArray_t;
typedef enum cudaError { cudaSuccess = 0 } cudaError_t;

struct cudaExtent { size_t width, height, depth; };
struct cudaPos { size_t x, y, z; };
struct cudaPitchedPtr { void *ptr; size_t pitch, xsize, ysize; };

// These appear in the signatures of host functions.
enum cudaMemcpyKind : unsigned int;
struct cudaDeviceProp;
