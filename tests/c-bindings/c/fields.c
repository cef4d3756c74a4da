/* Copies each member of one struct in an array to or from a list of doubles, which hold the tests' values exactly. */

#include "descriptors.h"

#define PERF_BLOCK(X) \
    X(blockType, PerfBlockType) X(flags, uint32_t) X(instanceCount, uint32_t) X(maxEventID, uint32_t) \
    X(maxGlobalOnlyCounters, uint32_t) X(maxGlobalSharedCounters, uint32_t) X(maxStreamingCounters, uint32_t)

#define IMAGE_DESC(X) \
    X(image_type, uint32_t) X(image_width, size_t) X(image_height, size_t) X(image_depth, size_t) \
    X(image_array_size, size_t) X(image_row_pitch, size_t) X(image_slice_pitch, size_t) \
    X(num_mip_levels, uint32_t) X(num_samples, uint32_t) X##_POINTER(mem_object)

#define TEXTURE_DESC(X) \
    X##_ARRAY(addressMode, AddressMode) X(filterMode, FilterMode) X(flags, unsigned) X(maxAnisotropy, unsigned) \
    X(mipmapFilterMode, FilterMode) X(mipmapLevelBias, float) X(minMipmapLevelClamp, float) \
    X(maxMipmapLevelClamp, float) X##_ARRAY(borderColor, float) X##_ARRAY(reserved, int)

#define EACH(member) for (size_t i = 0; i < sizeof items->member / sizeof items->member[0]; i++)

#define READ(member, type) numbers[count++] = (double)items[index].member;
#define READ_POINTER(member) numbers[count++] = (double)(uintptr_t)items[index].member;
#define READ_ARRAY(member, type) EACH(member) READ(member[i], type)

#define WRITE(member, type) items[index].member = (type)numbers[count++];
#define WRITE_POINTER(member) items[index].member = (void *)(uintptr_t)numbers[count++];
#define WRITE_ARRAY(member, type) EACH(member) WRITE(member[i], type)

/* Both functions return how many numbers the struct has. */
#define ACCESSORS(name, Type, MEMBERS) \
    size_t read_##name(const Type *items, size_t index, double *numbers) { \
        size_t count = 0; \
        MEMBERS(READ) \
        return count; \
    } \
    size_t write_##name(Type *items, size_t index, const double *numbers) { \
        size_t count = 0; \
        MEMBERS(WRITE) \
        return count; \
    }

ACCESSORS(perf_block, PerfBlock, PERF_BLOCK)
ACCESSORS(image_desc, ImageDesc, IMAGE_DESC)
ACCESSORS(texture_desc, TextureDesc, TEXTURE_DESC)
