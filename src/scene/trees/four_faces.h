/* Up to four triangles side by side in floats, to rule most out before any is tested in double. */
#ifndef SCENE_FOUR_FACES_H
#define SCENE_FOUR_FACES_H

#include "scene/trees/tree.h"

_Static_assert(TREE_LEAF_SIZE == 4, "a leaf fills a quad");

/* One triangle in each lane, in the tree's coordinates. */
typedef struct four_faces {
    quad corners[3][3];
    quad slack; /* more than float arithmetic on the corners can lose */
} four_faces;

/* One to four numbers; the last fills the lanes that are left. */
static inline quad_mask four_numbers(const uint32_t *numbers, uint32_t count) {
    uint32_t last = count - 1;
    return (quad_mask){(int32_t)numbers[0], (int32_t)numbers[last > 0],
                       (int32_t)numbers[last > 2 ? 2 : last], (int32_t)numbers[last]};
}

static inline void four_faces_load(const mesh_tree *tree, quad_mask triangles, four_faces *faces) {
    const uint32_t *points[4];
    for (int lane = 0; lane < 4; lane++)
        points[lane] = tree->corners + 3 * (size_t)triangles[lane];
    faces->slack = quad_all(0);
    for (int k = 0; k < 3; k++) {
        quad rows[4];
        for (int lane = 0; lane < 4; lane++)
            rows[lane] = tree->points[points[lane][k]];
        quad_transpose(rows);
        for (int axis = 0; axis < 3; axis++)
            faces->corners[k][axis] = rows[axis];
        faces->slack = quad_max(faces->slack, rows[3]);
    }
}

#endif
