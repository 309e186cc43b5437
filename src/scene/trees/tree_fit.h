/* Closer bounds for the parts of a tree that hold slivers. */
#ifndef SCENE_TREE_FIT_H
#define SCENE_TREE_FIT_H

#include "scene/trees/tree.h"

/* The last step in building a tree. */
burin_status tree_fit_slivers(burin_context *context, const burin_mesh *mesh, mesh_tree *tree);

#endif
