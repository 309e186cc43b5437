#include "scene/meshes/equal_points.h"

#include "base/context.h"

/* A new point is compared with itself, as a branch on whether it is new would be a coin toss. */
__attribute__((always_inline)) static inline void probe_all(const char *points, uint32_t count,
                                                            size_t size, uint32_t *table,
                                                            size_t mask, uint32_t *firsts) {
    for (uint32_t i = 0; i < count; i++) {
        const char *own = points + i * size;
        size_t slot = (size_t)(hash_point(own, size) >> 32) & mask;
        uint32_t first;
        while (first = table[slot] < i ? table[slot] : i,
               memcmp(points + first * size, own, size) != 0)
            slot = (slot + 1) & mask;
        firsts[i] = table[slot] = first;
    }
}

burin_status find_first_copies(burin_context *context, const char *points, uint32_t count,
                               size_t size, index_array *table, uint32_t *firsts) {
    size_t slots = 1;
    while (slots / 3 < count)
        slots *= 2;
    TRY(ARRAY_RESERVE(context, table, slots));
    memset(table->items, 0xFF, slots * sizeof *table->items);
    if (size == FLOAT_POINT)
        probe_all(points, count, FLOAT_POINT, table->items, slots - 1, firsts);
    else
        probe_all(points, count, DOUBLE_POINT, table->items, slots - 1, firsts);
    return BURIN_OK;
}
