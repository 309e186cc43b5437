/* Arrays of vectors start on a cache line, so that no vector lies across two. */
#ifndef PIXELS_ALIGNED_H
#define PIXELS_ALIGNED_H

#include "base/memory.h"
#include "pixels/vectors.h"

/* Gives the array, or NULL. `block` gets what is to be freed. */
static inline void *aligned_array(burin_context *context, size_t count, size_t size, void **block) {
    const size_t bytes = count < SIZE_MAX / 2 / size ? count * size + CACHE_LINE : SIZE_MAX;
    char *start = *block = memory_alloc(context, 1, bytes);
    return start ? start + -(uintptr_t)start % CACHE_LINE : NULL;
}

#endif
