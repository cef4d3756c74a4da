// The types of CUDA's runtime that declarations need.
#pragma once
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__

#define __host__
#define __device__
#define __constant__
#define __shared__
#define __managed__
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __align__(n)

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
