/* The header behind the assertion files, and behind an imported module. */
#include <stddef.h>
#include <stdint.h>

typedef struct device_st *device_t;
typedef enum { FILTER_POINT, FILTER_LINEAR = 4 } filter;
typedef struct { int16_t x, y; } Corner;

typedef struct {
    uint8_t type;
    uint8_t _pad0[3];
    uint32_t index : 24, mask : 8;
    long ticks;
    size_t weightCount;
    const float *weights;
    char label[6];
    Corner corners[2];
    union { uint16_t narrow; double wide; };
} Job;

struct __attribute__((packed)) queue {
    filter filter;
    device_t device;
    void (*done)(const Job *, void *);
    uint8_t payload[];
};
