/* Single rays through the tree: boxes in float, triangles in double. */
#include "scene/trees/tree.h"

/* The ray in the tree's coordinates, started again at its closest approach to their origin, where
 * floats are finest. Distances count from there. */
typedef struct local_ray {
    quad origin[3], way[3], inverse[3];
    double start, stretch;
} local_ray;

static local_ray localise(const mesh_tree *tree, const ray *probe) {
    const double least = 1e-20;
    vec3 origin = tree_local(tree, probe->origin), way = vec3_unit(probe->direction);
    double ahead = -vec3_dot(origin, way);
    local_ray local = {.stretch = vec3_length(probe->direction) * tree->scale};
    local.start = ahead / local.stretch;
    origin = vec3_step(origin, way, ahead);
    for (int axis = 0; axis < 3; axis++) {
        double slope = vec3_axis(way, axis);
        local.origin[axis] = quad_all((float)vec3_axis(origin, axis));
        local.way[axis] = quad_all((float)slope);
        local.inverse[axis] = quad_all((float)(1 / (fabs(slope) > least ? slope : least)));
    }
    return local;
}

/* Where the ray is within each child. */
typedef struct passage {
    quad in, out;
} passage;

static passage through_slab(passage so_far, quad offset, quad half, quad inverse) {
    quad middle = offset * inverse, reach = half * quad_abs(inverse);
    return (passage){quad_max(middle - reach, so_far.in), quad_min(middle + reach, so_far.out)};
}

static unsigned children_entered(const mesh_tree *tree, const tree_node *node,
                                 const local_ray *local, const ray *probe, quad *entry) {
    passage inside = {quad_all((float)((probe->near - local->start) * local->stretch)),
                      quad_all((float)((probe->far - local->start) * local->stretch))};
    for (int axis = 0; axis < 3; axis++)
        inside = through_slab(inside, node->centre[axis] - local->origin[axis], node->half[axis],
                              local->inverse[axis]);
    const fitted_node *fitted = tree_fitted(tree, node);
    for (int axis = 0; fitted && axis < 3; axis++)
        inside = through_slab(
            inside, fitted->whole.middle[axis] - quad_dot(fitted->axes[axis], local->origin),
            fitted->whole.half[axis], 1 / quad_dot(fitted->axes[axis], local->way));
    *entry = inside.in;
    return quad_bits((inside.in <= inside.out) & (node->half[0] >= 0));
}

/* Neighbours work out their shared edge's side from the same two offsets, so no ray slips between
 * them. Not a number for a miss. */
static double hit_distance(const burin_mesh *mesh, uint32_t triangle, const ray *probe) {
    vec3 a = vec3_sub(mesh_corner_point(mesh, 3 * triangle), probe->origin);
    vec3 b = vec3_sub(mesh_corner_point(mesh, 3 * triangle + 1), probe->origin);
    vec3 c = vec3_sub(mesh_corner_point(mesh, 3 * triangle + 2), probe->origin);
    double u = vec3_dot(vec3_cross(a, b), probe->direction);
    double v = vec3_dot(vec3_cross(b, c), probe->direction);
    double w = vec3_dot(vec3_cross(c, a), probe->direction);
    if (lesser(lesser(u, v), w) < 0 && greater(greater(u, v), w) > 0)
        return NAN;
    vec3 normal = triangle_normal(a, b, c);
    return vec3_dot(normal, a) / vec3_dot(normal, probe->direction);
}

static uint32_t hit_leaf(const uint32_t *triangles, uint32_t count, const burin_mesh *mesh,
                         ray *probe, uint32_t found) {
    for (uint32_t i = 0; i < count; i++) {
        double distance = hit_distance(mesh, triangles[i], probe);
        if (distance > probe->near && distance < probe->far) {
            probe->far = distance;
            found = triangles[i];
        }
    }
    return found;
}

static uint32_t cast(const mesh_tree *tree, const burin_mesh *mesh, ray *probe, bool any_will_do) {
    local_ray local = localise(tree, probe);
    uint32_t stack[TREE_STACK], found = BURIN_NONE;
    stack[0] = 0;
    for (size_t depth = 1; depth > 0 && !(any_will_do && found != BURIN_NONE);) {
        const tree_node *node = &tree->nodes[stack[--depth]];
        quad entry;
        float nearest = INFINITY;
        for (unsigned lanes = children_entered(tree, node, &local, probe, &entry); lanes;) {
            int k = quad_next_lane(&lanes);
            if (node->count[k] > 0) {
                found = hit_leaf(tree->order + node->first[k], node->count[k], mesh, probe, found);
                continue;
            }
            tree_push_child(stack, &depth, node->first[k], entry[k], &nearest);
        }
    }
    return found;
}

uint32_t tree_nearest_hit(const mesh_tree *tree, const burin_mesh *mesh, ray *probe) {
    return cast(tree, mesh, probe, false);
}

bool tree_blocks(const mesh_tree *tree, const burin_mesh *mesh, ray probe) {
    return cast(tree, mesh, &probe, true) != BURIN_NONE;
}
