// Stands for each of C++'s wrappers of the C library.
#ifndef NATIVE_STRUCT_CSTDDEF
#define NATIVE_STRUCT_CSTDDEF

#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>

namespace std {
using ::FILE;
using ::ptrdiff_t;
using ::size_t;
using ::intptr_t;
using ::uintptr_t;
using ::int8_t;
using ::int16_t;
using ::int32_t;
using ::int64_t;
using ::uint8_t;
using ::uint16_t;
using ::uint32_t;
using ::uint64_t;
using nullptr_t = decltype(nullptr);
enum class byte : unsigned char {};
}

#endif
