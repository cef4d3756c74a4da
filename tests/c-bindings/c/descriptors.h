/* The descriptors as C declares them, written out here so that the tests need no SDK. */

#include <stddef.h>
#include <stdint.h>

typedef enum { PERF_BLOCK_SQ = 6, PERF_BLOCK_TCC = 11, PERF_BLOCK_MAX = 0x7FFFFFFF } PerfBlockType;

typedef struct {
    PerfBlockType blockType;
    uint32_t flags;
    uint32_t instanceCount;
    uint32_t maxEventID;
    uint32_t maxGlobalOnlyCounters;
    uint32_t maxGlobalSharedCounters;
    uint32_t maxStreamingCounters;
} PerfBlock;

typedef struct {
    uint32_t image_type;
    size_t image_width;
    size_t image_height;
    size_t image_depth;
    size_t image_array_size;
    size_t image_row_pitch;
    size_t image_slice_pitch;
    uint32_t num_mip_levels;
    uint32_t num_samples;
    union {
        struct Memory *buffer;
        struct Memory *mem_object;
    };
} ImageDesc;

typedef enum { ADDRESS_WRAP, ADDRESS_CLAMP, ADDRESS_MIRROR, ADDRESS_BORDER } AddressMode;
typedef enum { FILTER_POINT, FILTER_LINEAR } FilterMode;

typedef struct {
    AddressMode addressMode[3];
    FilterMode filterMode;
    unsigned int flags;
    unsigned int maxAnisotropy;
    FilterMode mipmapFilterMode;
    float mipmapLevelBias;
    float minMipmapLevelClamp;
    float maxMipmapLevelClamp;
    float borderColor[4];
    int reserved[12];
} TextureDesc;
