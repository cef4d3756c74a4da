/* Structs whose layout depends on the target. src/lib.rs has their Rust twins. */
#include <stdint.h>
#include <stdlib.h>

typedef struct { uint32_t small; uint64_t large; } Pair;
typedef struct { int32_t id; long count; size_t bytes; } Counter;

/* On 64-bit targets, padding hides a `ticks` of the wrong width from every offset and from the size. */
typedef struct { unsigned long ticks; void *user; } Timer;

typedef struct {
    uint8_t type;
    uint32_t : 0;
    uint32_t index : 24, mask : 8;
    const char *label;
    union { uint16_t narrow; size_t wide; };
    union { struct { uint8_t tag; void *data; } boxed; } payload;
} Shapes;
