/* A bounding volume hierarchy (BVH) over a mesh's triangles, four children to a node. */
#ifndef SCENE_TREE_H
#define SCENE_TREE_H

#include "base/quad.h"
#include "scene/meshes/mesh.h"

/* A walk that keeps a node's children on a stack needs no more than TREE_STACK places. */
enum { TREE_WIDTH = 4, TREE_LEAF_SIZE = 4, TREE_MAX_DEPTH = 56 };
enum { TREE_STACK = (TREE_WIDTH - 1) * TREE_MAX_DEPTH + 1 };

/* Places in the tree's `order`. */
typedef struct tree_run {
    uint32_t first, count;
} tree_run;

/* Boxes are in the tree's own coordinates, and are padded by more than float arithmetic on them can
 * lose. An unused child has a hugely negative half size, which fails every test. */
typedef struct tree_node {
    quad centre[3], half[3];
    uint32_t first[TREE_WIDTH]; /* a node, always a later one; or for a leaf, a place in `order` */
    uint8_t count[TREE_WIDTH];  /* of a leaf's triangles; 0 for a node or no child */
    uint32_t fitted;            /* a place in the tree's `fitted`, plus one; or 0 */
    tree_run places;            /* of all the triangles under the node */
} tree_node;

/* Boxes are padded by this share of their distance from the origin. */
#define TREE_ROUNDING 1e-6F

/* Ranges along a fitted node's three axes. */
typedef struct oriented_extent {
    quad middle[3], half[3];
} oriented_extent;

/* Boxes that lie along a node's slivers: see tree_fit.c. */
typedef struct fitted_node {
    quad axes[3][3]; /* three unit vectors for each child */
    oriented_extent whole;
    oriented_extent far_edges; /* without the apex */
    uint32_t apex[TREE_WIDTH]; /* a point that all the child's triangles have, or BURIN_NONE */
    uint32_t node;
} fitted_node;

typedef struct mesh_tree {
    tree_node *nodes; /* the root, then the rest of the trunk, then one branch after another */
    uint32_t node_count;
    fitted_node *fitted;
    uint32_t *order;         /* triangles, without those that mesh_edges leaves out */
    uint32_t *branch_starts; /* branch_count + 1 node numbers; a branch is a task's worth of work */
    uint32_t branch_count;
    quad *points; /* the mesh's, in the tree's coordinates; the fourth lane is each one's padding */
    const uint32_t *corners; /* the mesh's own */
    vec3 origin;             /* among the points, where floats are finest */
    double scale;
    bool is_even;      /* see tree_order.h */
    bool is_flattened; /* for rays of one direction: its coordinates go on through these rows */
    vec3 flattening[3];
} mesh_tree;

burin_status mesh_get_tree(burin_context *context, const burin_mesh *mesh, const mesh_tree **tree);

/* A tree for casts, and not for pairs of faces, which lists a sliver once for each of its slices:
 * see tree_slices.h. `tree` starts as all zeros. Clear it after a failure too. */
burin_status tree_build_sliced(burin_context *context, const burin_mesh *mesh, size_t extra_slices,
                               mesh_tree *tree);
/* The same for rays that all run along a unit direction. */
burin_status tree_build_along(burin_context *context, const burin_mesh *mesh, size_t extra_slices,
                              vec3 direction, mesh_tree *tree);
void tree_clear(void *value);

static inline bool tree_has_child(const tree_node *node, int child) {
    return node->half[0][child] >= 0;
}

/* NULL for most nodes. */
static inline const fitted_node *tree_fitted(const mesh_tree *tree, const tree_node *node) {
    return node->fitted ? &tree->fitted[node->fitted - 1] : NULL;
}

static inline vec3 tree_local(const mesh_tree *tree, vec3 point) {
    return vec3_scale(vec3_sub(point, tree->origin), tree->scale);
}

/* An offset in the coordinates of tree_local, as the tree's boxes have it. */
static inline vec3 tree_flatten(const mesh_tree *tree, vec3 offset) {
    const vec3 *rows = tree->flattening;
    return tree->is_flattened ? (vec3){vec3_dot(rows[0], offset), vec3_dot(rows[1], offset),
                                       vec3_dot(rows[2], offset)}
                              : offset;
}

/* Pushes one of a node's children so that the one of lowest rank stays on top. `lowest` starts as
 * infinity at each node. */
static inline void tree_push_child(uint32_t *stack, size_t *depth, uint32_t child, float rank,
                                   float *lowest) {
    stack[(*depth)++] = child;
    if (*depth > 1 && rank > *lowest) {
        stack[*depth - 1] = stack[*depth - 2];
        stack[*depth - 2] = child;
    } else {
        *lowest = rank;
    }
}

typedef struct ray {
    vec3 origin, direction;
    double near, far; /* in lengths of `direction` */
} ray;

/* The nearest triangle that the ray hits, or BURIN_NONE. A hit becomes the ray's far end. */
uint32_t tree_nearest_hit(const mesh_tree *tree, const burin_mesh *mesh, ray *probe);

bool tree_blocks(const mesh_tree *tree, const burin_mesh *mesh, ray probe);

#endif
