// What NVIDIA's compiler knows before it reads a source, as far as declarations need it.
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// NVIDIA's own are read as a host's compiler reads them.
#include <cuda_runtime.h>
#include <device_launch_parameters.h>

#define __CUDACC__ 1

#ifdef NATIVE_STRUCT_TOOLKIT
#define __NVCC__ 1
#define __CUDA_ARCH_LIST__ __CUDA_ARCH__
#define __CUDACC_VER_BUILD__ 0
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)

// CUB and libcu++ call these in functions whose bodies are kept.
int __mulhi(int, int);
unsigned __umulhi(unsigned, unsigned);
long long __mul64hi(long long, long long);
unsigned long long __umul64hi(unsigned long long, unsigned long long);
void *__cvta_shared_to_generic(size_t);
#endif

// The layout that counts is the one that the kernel reads.
#ifndef __CUDA_ARCH__
#define __CUDA_ARCH__ 750
#endif

// A kernel is told by its section, and is compiled even if nothing calls it.
#define __global__ __attribute__((used, section("__TEXT,__kernels")))
#define __grid_constant__
#define __noinline__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __cluster_dims__(...)
#define __maxnreg__(...)
