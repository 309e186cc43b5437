/* Single rays through the tree: boxes and clear misses in float, hits in double. */
#include "scene/trees/four_faces.h"

/* The ray in the tree's coordinates, started again at its closest approach to their origin, where
 * floats are finest. Distances count from there. */
typedef struct local_ray {
    quad origin[3], way[3], inverse[3];
    quad across[2][3]; /* unit, and square to the way and to each other */
    float slack;
    double start, stretch;
} local_ray;

static local_ray localise(const mesh_tree *tree, const ray *probe) {
    const double least = 1e-20;
    vec3 origin = tree_flatten(tree, tree_local(tree, probe->origin));
    vec3 direction = tree_flatten(tree, probe->direction), way = vec3_unit(direction);
    double ahead = -vec3_dot(origin, way);
    local_ray local = {.stretch = vec3_length(direction) * tree->scale};
    local.start = ahead / local.stretch;
    origin = vec3_step(origin, way, ahead);
    vec3 side = vec3_across(way);
    vec3 other_side = vec3_cross(way, side);
    local.slack = TREE_ROUNDING * (float)vec3_largest(vec3_abs(origin));
    for (int axis = 0; axis < 3; axis++) {
        local.across[0][axis] = quad_all((float)vec3_axis(side, axis));
        local.across[1][axis] = quad_all((float)vec3_axis(other_side, axis));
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

/* Looking along the ray, it misses a triangle if it is clearly left of one edge and right of
 * another. */
static unsigned faces_near(const mesh_tree *tree, const local_ray *local, quad_mask triangles) {
    four_faces faces;
    four_faces_load(tree, triangles, &faces);
    quad x[3], y[3], size = quad_all(0), slack = faces.slack + local->slack;
    for (int k = 0; k < 3; k++) {
        const quad *at = faces.corners[k], *from = local->origin;
        quad offset[3] = {at[0] - from[0], at[1] - from[1], at[2] - from[2]};
        x[k] = quad_dot(local->across[0], offset);
        y[k] = quad_dot(local->across[1], offset);
        size += quad_abs(x[k]) + quad_abs(y[k]) + slack;
    }
    quad u = x[0] * y[1] - x[1] * y[0], v = x[1] * y[2] - x[2] * y[1];
    quad w = x[2] * y[0] - x[0] * y[2], error = slack * size;
    return ~quad_bits((quad_min(quad_min(u, v), w) < -error) &
                      (quad_max(quad_max(u, v), w) > error));
}

static uint32_t hit_faces(quad_mask triangles, unsigned lanes, const burin_mesh *mesh, ray *probe,
                          uint32_t found) {
    while (lanes) {
        uint32_t triangle = (uint32_t)triangles[quad_next_lane(&lanes)];
        double distance = hit_distance(mesh, triangle, probe);
        if (distance > probe->near && distance < probe->far) {
            probe->far = distance;
            found = triangle;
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
                quad_mask triangles = four_numbers(tree->order + node->first[k], node->count[k]);
                unsigned near = faces_near(tree, &local, triangles) & ((1U << node->count[k]) - 1);
                found = hit_faces(triangles, near, mesh, probe, found);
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
