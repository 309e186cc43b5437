/* Eight values side by side, on every processor. kernels/lanes.h has the operations on them. */
#ifndef PIXELS_VECTORS_H
#define PIXELS_VECTORS_H

#include "base/vector.h"

enum { LANES = 8, ALL_LANES = (1 << LANES) - 1, CACHE_LINE = 64 };

/* Aligned as the allocator's blocks are. */
typedef float floats __attribute__((vector_size(32), aligned(16)));
typedef int32_t ints __attribute__((vector_size(32), aligned(16)));
typedef uint32_t words __attribute__((vector_size(32), aligned(16))); /* these may wrap round */

typedef struct triple {
    floats x, y, z;
} triple;

static inline vec3 triple_get(const triple *values, size_t lane) {
    return (vec3){values->x[lane], values->y[lane], values->z[lane]};
}

static inline void triple_set(triple *values, size_t lane, vec3 value) {
    values->x[lane] = (float)value.x;
    values->y[lane] = (float)value.y;
    values->z[lane] = (float)value.z;
}

/* Runs the next statement with `bit` as the number of each bit that is set, lowest first. */
#define EACH_BIT(bit, mask)                                                                        \
    for (uint64_t bit##s_left = (mask), bit##s_going = 1; bit##s_going; bit##s_going = 0)          \
        /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                                           \
        for (size_t bit; bit##s_left && ((bit) = (size_t)__builtin_ctzll(bit##s_left), 1);         \
             bit##s_left &= bit##s_left - 1)

#endif
