/* Two parts of one tree against each other, by their closest boxes. */
#ifndef SCENE_TREE_PAIRS_H
#define SCENE_TREE_PAIRS_H

#include "scene/trees/tree.h"

typedef struct tree_child {
    uint32_t node;
    int child;
} tree_child;

/* False if no triangle under one can share a segment with any under the other. */
bool tree_children_may_cross(const mesh_tree *tree, tree_child one, tree_child other);

#endif
