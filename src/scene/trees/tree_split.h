/* How the tree's builder divides triangles. */
#ifndef SCENE_TREE_SPLIT_H
#define SCENE_TREE_SPLIT_H

#include "base/quad.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

/* The fourth lanes are spare. */
typedef struct float_box {
    quad low, high;
} float_box;

static inline float_box float_box_empty(void) {
    return (float_box){quad_all(INFINITY), quad_all(-INFINITY)};
}

static inline float_box float_box_union(float_box a, float_box b) {
    return (float_box){quad_min(a.low, b.low), quad_max(a.high, b.high)};
}

/* Half of it. */
static inline float float_box_surface(float_box bounds) {
    quad size = bounds.high - bounds.low;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

/* A triangle's number rides in its box's spare lanes, in halves that floats hold exactly. */
static inline float_box float_box_tagged(float_box bounds, uint32_t triangle) {
    bounds.low[3] = (float)(triangle & 0xffff);
    bounds.high[3] = (float)(triangle >> 16);
    return bounds;
}

static inline uint32_t float_box_tag(const float_box *bounds) {
    return (uint32_t)bounds->low[3] | (uint32_t)bounds->high[3] << 16;
}

/* Reorders two or more boxes into two groups, neither empty, and gives the size of the first. */
size_t split_boxes(float_box *boxes, size_t count);

#endif
