/* An eight-way tree over boxes that already lie in a good order. It has no links: lane i of node n
 * holds the box of node 8 n + i on the level below, or on level 0 that of item 8 n + i. */
#ifndef PIXELS_BOX_TREE_H
#define PIXELS_BOX_TREE_H

#include "base/array.h"
#include "base/vector.h"
#include "pixels/vectors.h"

enum { BOX_TREE_LEVELS = 11 }; /* enough for 2^32 items */

typedef struct box_node {
    triple centre, half;
    unsigned lanes; /* those in use */
} box_node;

/* Starts as all zeros, and can be built again. */
typedef struct box_tree {
    ARRAY(box_node) nodes;
    size_t level_starts[BOX_TREE_LEVELS];
    int levels; /* the last has one node; 0 if there are no items */
} box_tree;

/* From up to eight boxes, which may be empty. Gives their union. */
box box_node_fill(box_node *node, const box *boxes, size_t count);

/* Works in `boxes`, and leaves them changed. */
burin_status box_tree_build(burin_context *context, box_tree *tree, box *boxes, size_t count);

#endif
