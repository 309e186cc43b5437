/* Disjoint sets of numbers, in an array of parents. A set's root is its lowest member. */
#ifndef BASE_SETS_H
#define BASE_SETS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline void sets_init(uint32_t *parents, size_t count) {
    for (size_t i = 0; i < count; i++)
        parents[i] = (uint32_t)i;
}

static inline uint32_t sets_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

/* False if they were already one set. */
static inline bool sets_unite(uint32_t *parents, uint32_t a, uint32_t b) {
    a = sets_root(parents, a);
    b = sets_root(parents, b);
    parents[a > b ? a : b] = a > b ? b : a;
    return a != b;
}

/* The same two for many threads at once. The sets and their roots come out the same in any order.
 */
static inline uint32_t sets_shared_root(_Atomic uint32_t *parents, uint32_t member) {
    for (;;) {
        uint32_t parent = atomic_load_explicit(&parents[member], memory_order_relaxed);
        uint32_t above = atomic_load_explicit(&parents[parent], memory_order_relaxed);
        if (above == parent)
            return parent;
        atomic_store_explicit(&parents[member], above, memory_order_relaxed);
        member = above;
    }
}

static inline void sets_shared_unite(_Atomic uint32_t *parents, uint32_t a, uint32_t b) {
    for (;;) {
        a = sets_shared_root(parents, a);
        b = sets_shared_root(parents, b);
        uint32_t high = a > b ? a : b, low = a > b ? b : a;
        if (a == b || atomic_compare_exchange_strong(&parents[high], &high, low))
            return;
    }
}

/* Replaces each parent by its set's number, from 0, and gives how many sets there are. */
static inline uint32_t sets_number(uint32_t *parents, size_t count) {
    uint32_t sets = 0;
    for (size_t i = 0; i < count; i++)
        parents[i] = parents[i] == i ? sets++ : parents[parents[i]];
    return sets;
}

#endif
