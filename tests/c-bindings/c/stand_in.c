/* A stand-in for vkGetPhysicalDeviceProperties2 of a driver that has VK_AMD_gpa_interface. It is not AMD's code. */

#include "descriptors.h"

enum { GPA_PROPERTIES = 1000133001, GPA_PROPERTIES_2 = 1000133005 };

/* The same values as `Count` in src/stand_in.rs. */
typedef enum { COUNT_WRITTEN, COUNT_TOTAL, COUNT_UNCHANGED } Count;

typedef struct Header {
    int32_t sType;
    struct Header *pNext;
} Header;

typedef struct {
    Header header;
    uint32_t flags;
    uint64_t maxSqttSeBufferSize;
    uint32_t shaderEngineCount;
    uint32_t perfBlockCount;
    PerfBlock *pPerfBlocks;
} Properties;

typedef struct {
    Header header;
    uint32_t revisionId;
} Properties2;

/* No block is at the index of its type, and the second has a type that no header names. */
static PerfBlock block_at(uint32_t index) {
    static const PerfBlockType first[] = {PERF_BLOCK_TCC, (PerfBlockType)999, PERF_BLOCK_SQ};
    PerfBlockType type = index < 3 ? first[index] : (PerfBlockType)(index + 20);
    return (PerfBlock){type, 0, index + 1, index + 100, index + 200, index + 300, index + 400};
}

static void fill(Properties *properties, uint32_t total, Count count) {
    properties->maxSqttSeBufferSize = UINT64_C(1) << 33;
    properties->shaderEngineCount = 4;
    if (properties->pPerfBlocks == NULL) {
        properties->perfBlockCount = total;
        return;
    }
    uint32_t written = 0;
    for (; written < total && written < properties->perfBlockCount; written++) {
        properties->pPerfBlocks[written] = block_at(written);
    }
    if (count != COUNT_UNCHANGED) {
        properties->perfBlockCount = count == COUNT_TOTAL ? total : written;
    }
}

void stand_in_fill_chain(Header *chain, uint32_t total, Count count) {
    for (; chain != NULL; chain = chain->pNext) {
        if (chain->sType == GPA_PROPERTIES) {
            fill((Properties *)chain, total, count);
        } else if (chain->sType == GPA_PROPERTIES_2) {
            ((Properties2 *)chain)->revisionId = 0xC1;
        }
    }
}
