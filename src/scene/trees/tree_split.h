/* How the tree's builder divides triangles. */
#ifndef SCENE_TREE_SPLIT_H
#define SCENE_TREE_SPLIT_H

#include "scene/trees/tree.h"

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

static inline float_box tree_triangle_box(const mesh_tree *tree, size_t triangle) {
    const uint32_t *corners = tree->corners + 3 * triangle;
    const quad a = tree->points[corners[0]], b = tree->points[corners[1]],
               c = tree->points[corners[2]];
    return (float_box){quad_min(quad_min(a, b), c), quad_max(quad_max(a, b), c)};
}

/* Reorders two or more boxes into two groups, neither empty, and gives the size of the first. */
size_t split_boxes(float_box *boxes, size_t count);

#endif
