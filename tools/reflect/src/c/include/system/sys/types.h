/* Types such as off_t and time_t depend on the C library and its settings, so they need a sysroot. */
#include <stddef.h>
#include <stdint.h>

#ifndef _WIN32
typedef __PTRDIFF_TYPE__ ssize_t;
#endif
