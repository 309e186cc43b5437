#include "scene/trees/tree_pairs.h"

/* One child's box, as vectors. */
typedef struct oriented_box {
    quad axes[3]; /* unit; the fourth lanes are zero */
    quad middle, half;
} oriented_box;

static quad child_vector(const quad values[3], int child) {
    return (quad){values[0][child], values[1][child], values[2][child], 0};
}

static oriented_box child_box(const mesh_tree *tree, tree_child which, bool without_apex) {
    const tree_node *node = &tree->nodes[which.node];
    const fitted_node *fitted = tree_fitted(tree, node);
    int k = which.child;
    if (!fitted)
        return (oriented_box){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}},
                              child_vector(node->centre, k),
                              child_vector(node->half, k)};
    const oriented_extent *extent = without_apex ? &fitted->far_edges : &fitted->whole;
    return (oriented_box){{child_vector(fitted->axes[0], k), child_vector(fitted->axes[1], k),
                           child_vector(fitted->axes[2], k)},
                          child_vector(extent->middle, k),
                          child_vector(extent->half, k)};
}

/* Whether `other` lies wholly beyond one of the sides of `own`. */
static bool is_outside(const oriented_box *own, const oriented_box *other) {
    quad distance = -own->middle, room = own->half;
    for (int i = 0; i < 3; i++) {
        quad x = own->axes[0] * other->axes[i], y = own->axes[1] * other->axes[i];
        quad z = own->axes[2] * other->axes[i];
        quad turned = {x[0] + x[1] + x[2], y[0] + y[1] + y[2], z[0] + z[1] + z[2], 0};
        distance += turned * other->middle[i];
        room += quad_abs(turned) * other->half[i];
    }
    return quad_bits(quad_abs(distance) > room) != 0;
}

static bool boxes_may_meet(oriented_box one, oriented_box other) {
    return !is_outside(&one, &other) && !is_outside(&other, &one);
}

static uint32_t apex_of(const mesh_tree *tree, tree_child which) {
    const fitted_node *fitted = tree_fitted(tree, &tree->nodes[which.node]);
    return fitted ? fitted->apex[which.child] : BURIN_NONE;
}

/* Two triangles with a common point meet elsewhere only if one's far edge meets the other. */
bool tree_children_may_cross(const mesh_tree *tree, tree_child one, tree_child other) {
    uint32_t apex = apex_of(tree, one);
    if (apex == BURIN_NONE || apex != apex_of(tree, other))
        return boxes_may_meet(child_box(tree, one, false), child_box(tree, other, false));
    return boxes_may_meet(child_box(tree, one, true), child_box(tree, other, false)) ||
           boxes_may_meet(child_box(tree, one, false), child_box(tree, other, true));
}
