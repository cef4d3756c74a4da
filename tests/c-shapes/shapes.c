/* Values of each shape, as the C compiler lays them out. A static object has zeros in its padding. */

#include <stddef.h>
#include <stdint.h>

struct sample {
    const void *value;
    size_t size, align;
};

#define SAMPLE(name, type, ...)                   \
    static const type name##_VALUE = __VA_ARGS__; \
    const struct sample name = {&name##_VALUE, sizeof(type), _Alignof(type)}

/* Integers whose size or alignment depends on the target */

struct narrow_then_wide { uint32_t narrow; uint64_t wide; };
SAMPLE(NARROW_THEN_WIDE, struct narrow_then_wide, {0x01020304, 0x1112131415161718});

struct platform_integers { int32_t fixed; long signed_long; size_t size; };
SAMPLE(PLATFORM_INTEGERS, struct platform_integers, {-2, -3, SIZE_MAX - 1});

/* Bitfields */

struct instance { uint32_t index : 24, mask : 8; };
SAMPLE(INSTANCE, struct instance, {0x123456, 0xAB});

struct signed_bits { int v : 3, : 2, rest : 20; };
SAMPLE(SIGNED_MINUS_ONE, struct signed_bits, {-1, 0});
SAMPLE(SIGNED_LOWEST, struct signed_bits, {-4, -524288});
SAMPLE(SIGNED_HIGHEST, struct signed_bits, {3, 524287});

struct wide_bits { uint32_t tag; uint64_t address : 48, kind : 16; };
SAMPLE(WIDE_BITS, struct wide_bits, {7, 0xA1A2A3A4A5A6, 0xB1B2});

/* Unions */

union clear_color { float float32[4]; uint32_t uint32[4]; };
SAMPLE(FLOAT_COLOR, union clear_color, {.float32 = {1.0f, 0.5f, -2.0f, 0.0f}});

struct attachment { uint8_t index; union clear_color color; };
SAMPLE(ATTACHMENT, struct attachment, {3, {.uint32 = {1, 2, 3, 4}}});

union uneven { uint8_t small; uint64_t large; uint8_t odd[9]; };
SAMPLE(UNEVEN, union uneven, {.odd = {1, 2, 3, 4, 5, 6, 7, 8, 9}});

/* Packing and alignment */

struct __attribute__((packed)) packed { uint8_t tag; uint64_t wide; uint16_t pair[2]; struct narrow_then_wide nested; };
SAMPLE(PACKED, struct packed, {1, 0x0203040506070809, {10, 11}, {12, 13}});

#pragma pack(push, 2)
struct packed_to_two { uint8_t tag; uint64_t wide; uint8_t last; };
#pragma pack(pop)
SAMPLE(PACKED_TO_TWO, struct packed_to_two, {1, 0x0203040506070809, 10});

struct __attribute__((aligned(64))) cache_line { uint16_t value; };
struct after_a_byte { uint8_t byte; struct cache_line lines[2]; };
SAMPLE(AFTER_A_BYTE, struct after_a_byte, {1, {{2}, {3}}});

/* Inline strings */

struct named { char name[4]; uint8_t after; };
SAMPLE(SHORT_NAME, struct named, {"a", 'z'});
SAMPLE(LONGEST_NAME, struct named, {"a\xC3\xA9", 'z'});
SAMPLE(UNTERMINATED_NAME, struct named, {{'a', 'b', 'c', 'd'}, 'z'});

/* Counts. The Rust side borrows these same arrays, so the addresses are equal too. */

const uint32_t COLORS[2] = {10, 11}, RESOLVES[2] = {20, 21}, WORDS[5] = {1, 2, 3, 4, 5};

struct subpass { uint32_t n; const uint32_t *color, *resolve; };
SAMPLE(COLORS_ONLY, struct subpass, {2, COLORS, NULL});
SAMPLE(COLORS_AND_RESOLVES, struct subpass, {2, COLORS, RESOLVES});
SAMPLE(COUNT_ONLY, struct subpass, {3, NULL, NULL});
SAMPLE(NO_ATTACHMENTS, struct subpass, {0, NULL, NULL});

struct module { size_t bytes; const uint32_t *words; };
SAMPLE(MODULE, struct module, {sizeof WORDS, WORDS});

struct kinds { uint32_t n; uint16_t kinds[32]; };
SAMPLE(THREE_KINDS, struct kinds, {3, {7, 8, 9}});
SAMPLE(FORTY_KINDS, struct kinds, {40, {[31] = 5}});

static const char *const LAYER_NAMES[] = {"first", "second"};
struct layers { const char *application; uint32_t count; const char *const *names; };
SAMPLE(LAYERS, struct layers, {"demo", 2, LAYER_NAMES});

/* Defaults and enums */

enum filter { POINT, LINEAR };
struct tagged { uint32_t s_type; enum filter filter; };
typedef struct tagged three_tagged[3];
SAMPLE(THREE_TAGGED, three_tagged, {{.s_type = 42}, {.s_type = 42}, {.s_type = 42}});
SAMPLE(UNKNOWN_FILTER, struct tagged, {42, (enum filter)999});
