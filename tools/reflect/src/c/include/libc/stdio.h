#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define EOF (-1)

/* Each C library has its own, so it can only be pointed to. */
typedef struct _IO_FILE FILE;
