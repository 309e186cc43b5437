/* Slivers that run every way overlap in any tree, unless each is listed in many short slices. */
#ifndef SCENE_TREE_SLICES_H
#define SCENE_TREE_SLICES_H

#include "base/array.h"
#include "scene/trees/tree.h"
#include "scene/trees/tree_split.h"

typedef ARRAY(float_box) float_box_array;

/* Appends tagged boxes that together hold each triangle that `ring` has: one for each, and at most
 * `extra` more. Of the tree, it needs just the coordinates. */
burin_status slice_triangles(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                             const mesh_tree *tree, size_t extra, float_box_array *boxes);

#endif
