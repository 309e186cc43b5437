/* Divides triangles among the nodes of a tree. */
#ifndef SCENE_TREE_GROW_H
#define SCENE_TREE_GROW_H

#include "base/radix_sort.h"
#include "scene/trees/tree_split.h"

/* One of the two arrays is there. */
typedef struct tree_items {
    keyed *sorted; /* see tree_order.h */
    float_box *boxes;
    uint32_t count;
    bool are_slices;
} tree_items;

/* Makes the nodes, order and branches of a tree that has its points. The nodes may take over the
 * memory of the boxes, which then become NULL. */
burin_status tree_grow(burin_context *context, const burin_mesh *mesh, tree_items *items,
                       mesh_tree *tree);

#endif
