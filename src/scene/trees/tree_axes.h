/* Axes that lie along slivers. */
#ifndef SCENE_TREE_AXES_H
#define SCENE_TREE_AXES_H

#include "scene/trees/tree.h"
#include "scene/trees/tree_split.h"

/* The most triangles worth looking at to choose axes. */
enum { AXIS_SAMPLES = 8 };

/* Unit vectors, as the columns of the matrix that gives a point's place along each. */
typedef struct tree_axes {
    quad columns[3];
} tree_axes;

/* Along the longest edge in a sample of the triangles, across its triangle, and square to that. */
tree_axes axes_along(const burin_mesh *mesh, const uint32_t *triangles, uint32_t count);

static inline quad axes_place(const tree_axes *axes, quad point) {
    return axes->columns[0] * point[0] + axes->columns[1] * point[1] + axes->columns[2] * point[2];
}

/* Slivers that run side by side at a slant cannot be told apart by upright boxes. If these are
 * such, it replaces their boxes by ones on axes along them, and gives true. */
bool turn_boxes(const burin_mesh *mesh, const mesh_tree *tree, float_box *boxes, uint32_t count);

#endif
