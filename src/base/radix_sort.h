/* A stable radix sort of 32-bit keys, each with a value. */
#ifndef BASE_RADIX_SORT_H
#define BASE_RADIX_SORT_H

#include "burin/context.h"

#include <string.h>

typedef struct keyed {
    uint32_t key, value;
} keyed;

/* A key that sorts as the number does. */
static inline uint32_t float_key(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits >> 31 ? ~bits : bits | 0x80000000U;
}

/* Ascending, on the context's threads. */
burin_status radix_sort(burin_context *context, keyed *items, size_t count);

/* The same on this thread alone, as inside a task, with `count` spare items to work in. */
void radix_sort_serial(keyed *items, keyed *spare, size_t count);

/* The middle step of a counting sort. Each chunk has a row of counts, one for each bucket, and each
 * becomes the place of that chunk's first item there. False if all are in one bucket. */
bool places_from_counts(uint32_t *rows, size_t chunks, size_t buckets);

#endif
