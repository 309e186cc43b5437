/* Finds the equal points in a packed array that fits the cache, by their bits. */
#ifndef SCENE_EQUAL_POINTS_H
#define SCENE_EQUAL_POINTS_H

#include "base/array.h"

#include <string.h>

enum { FLOAT_POINT = 3 * sizeof(float), DOUBLE_POINT = 3 * sizeof(double) };

/* `size` is that of a point: one of the two above. */
static inline uint64_t hash_point(const char *point, size_t size) {
    uint64_t first, second, third = 0;
    uint32_t last;
    memcpy(&first, point, sizeof first);
    if (size == FLOAT_POINT) {
        memcpy(&last, point + sizeof first, sizeof last);
        second = last;
    } else {
        memcpy(&second, point + sizeof first, sizeof second);
        memcpy(&third, point + 2 * sizeof first, sizeof third);
        second ^= second >> 29;
        third ^= third >> 29;
    }
    const uint64_t mixed = (first ^ first >> 29) * 0x9E3779B97F4A7C15U +
                           second * 0xC2B2AE3D27D4EB4FU + third * 0xD6E8FEB86659FD93U;
    return (mixed ^ mixed >> 32) * 0xFF51AFD7ED558CCDU;
}

/* Gives each point the index of its earliest copy, which may be itself. Goes by the top half of
 * each hash. `table` is scratch. */
burin_status find_first_copies(burin_context *context, const char *points, uint32_t count,
                               size_t size, index_array *table, uint32_t *firsts);

#endif
