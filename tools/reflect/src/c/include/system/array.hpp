#pragma once
#include <cstddef>

namespace std {
template <class T, size_t N> struct array {
    static_assert(N > 0, "each C++ library has its own empty array: give the target a sysroot");
    T elements[N];
};
}
