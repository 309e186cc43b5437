/* An eight-way tree over boxes that already lie in a good order. It has no links: lane i of node n
 * holds the box of node 8 n + i on the level below, or on level 0 that of item 8 n + i. */
#ifndef PIXELS_BVH_H
#define PIXELS_BVH_H

#include "base/array.h"
#include "base/vector.h"
#include "pixels/vectors.h"

enum { BVH_LEVELS = 11 }; /* enough for 2^32 items */

typedef struct bvh_node {
    triple centre, half;
    unsigned lanes; /* those in use */
} bvh_node;

/* Starts as all zeros, and can be built again. */
typedef struct bvh {
    ARRAY(bvh_node) nodes;
    size_t level_starts[BVH_LEVELS];
    int levels; /* the last has one node; 0 if there are no items */
} bvh;

/* From up to eight boxes, which may be empty. Gives their union. */
box bvh_node_fill(bvh_node *node, const box *boxes, size_t count);

/* Works in `boxes`, and leaves them changed. */
burin_status bvh_build(burin_context *context, bvh *tree, box *boxes, size_t count);

#endif
