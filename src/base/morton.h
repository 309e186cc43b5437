/* Keys along a Morton curve, and cuts where the curve leaves a cell of its octree, as in Lauterbach
 * and others, "Fast BVH Construction on GPUs" (2009). */
#ifndef BASE_MORTON_H
#define BASE_MORTON_H

#include "base/quad.h"
#include "base/radix_sort.h"

enum { MORTON_BITS = 30, MORTON_CELLS = 1 << MORTON_BITS / 3 };

/* The bits of three cell numbers in turn, for a place in each lane. */
static inline quad_mask morton_codes(const quad cells[3]) {
    quad_mask codes = {0};
    for (int axis = 0; axis < 3; axis++) {
        quad_mask bits = __builtin_convertvector(
            quad_min(quad_max(cells[axis], quad_all(0)), quad_all(MORTON_CELLS - 1)), quad_mask);
        bits = (bits | bits << 16) & 0x030000FF;
        bits = (bits | bits << 8) & 0x0300F00F;
        bits = (bits | bits << 4) & 0x030C30C3;
        codes = codes << 1 | ((bits | bits << 2) & 0x09249249);
    }
    return codes;
}

/* How many of the sorted items lie below the highest bit in which their keys differ; 0 if there is
 * no such bit. */
static inline uint32_t morton_cut(const keyed *items, uint32_t count) {
    const uint32_t differing = items[0].key ^ items[count - 1].key;
    if (differing == 0)
        return 0;
    const uint32_t bit = 0x80000000U >> __builtin_clz(differing);
    uint32_t last_below = 0;
    for (; count > 1; count -= count / 2)
        last_below += items[last_below + count / 2].key & bit ? 0 : count / 2;
    return last_below + 1;
}

#endif
