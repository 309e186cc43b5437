/* The nearest of a shrinking set of points. */
#ifndef COMPOSE_PLOT_NEAREST_H
#define COMPOSE_PLOT_NEAREST_H

#include "base/radix_sort.h"
#include "base/vector.h"

typedef struct point_box {
    vec2 low, high;
} point_box;

/* A full binary tree, numbered from 1, over the points in Hilbert order. Starts as all zeros. */
typedef struct point_set {
    point_box *boxes; /* of the points that are left under each node */
    keyed *by_leaf;   /* each value is a point's number */
    uint32_t *leaves; /* by point */
    size_t first_leaf;
} point_set;

/* Free the set also after a failure. */
burin_status point_set_build(burin_context *context, const vec2 *points, size_t count,
                             point_set *set);
void point_set_free(point_set *set);

void point_set_remove(point_set *set, uint32_t point);
/* Writes up to `wanted` points, nearest first, and gives how many there were. */
size_t point_set_nearest(const point_set *set, vec2 place, uint32_t *found, size_t wanted);

enum { MOST_NEAREST = 8 };

#endif
