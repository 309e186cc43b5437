/* The binary search that the C library lacks: for a place, where bsearch finds only an equal. */
#ifndef BASE_SEARCH_H
#define BASE_SEARCH_H

#include <stddef.h>

/* The place of the first of the sorted items that is not below `sought`, or else `count`. The
 * arguments are those of bsearch. */
static inline size_t lower_bound(const void *sought, const void *items, size_t count, size_t size,
                                 int (*compare)(const void *sought, const void *item)) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare(sought, (const char *)items + middle * size) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

#endif
