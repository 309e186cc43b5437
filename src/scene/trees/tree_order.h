/* A Morton curve divides an even mesh of small, plump triangles about as well as the surface-area
 * heuristic does, and far sooner. */
#ifndef SCENE_TREE_ORDER_H
#define SCENE_TREE_ORDER_H

#include "base/radix_sort.h"
#include "scene/trees/tree.h"

/* The triangles that stay in `ring`, sorted along the curve; NULL for any other kind of mesh. The
 * caller frees them, after a failure too. Of the tree, just the points and corners are read. */
burin_status order_if_even(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                           const mesh_tree *tree, keyed **sorted, uint32_t *count);

#endif
