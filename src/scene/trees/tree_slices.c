#include "scene/trees/tree_slices.h"

#include "base/context.h"

/* A triangle in the tree's coordinates, over its longest edge. */
typedef struct sliver {
    vec3 start, end, apex;
    double length, width;
    double apex_share; /* of the way along that edge */
} sliver;

static sliver sliver_of(const burin_mesh *mesh, const mesh_tree *tree, uint32_t triangle) {
    vec3 at[3];
    for (uint32_t k = 0; k < 3; k++)
        at[k] = tree_flatten(tree, tree_local(tree, mesh_corner_point(mesh, 3 * triangle + k)));
    sliver own = {.length = -1};
    for (int k = 0; k < 3; k++) {
        double length = vec3_distance(at[k], at[(k + 1) % 3]);
        if (length > own.length)
            own = (sliver){at[k], at[(k + 1) % 3], at[(k + 2) % 3], .length = length};
    }
    vec3 along = vec3_unit(vec3_sub(own.end, own.start)), rise = vec3_sub(own.apex, own.start);
    own.width = vec3_length(vec3_cross(along, rise));
    own.apex_share = own.length > 0 ? clamp(vec3_dot(along, rise) / own.length, 0, 1) : 0;
    return own;
}

static float_box box_with_point(float_box bounds, vec3 point) {
    quad narrow = {(float)point.x, (float)point.y, (float)point.z, 0};
    return float_box_union(bounds, (float_box){narrow, narrow});
}

/* Adds the two ends of the cut across it at a share of its length. */
static float_box box_with_cut(float_box bounds, const sliver *own, double share) {
    bounds = box_with_point(bounds, vec3_mix(own->start, own->end, share));
    if (share < own->apex_share)
        return box_with_point(bounds, vec3_mix(own->start, own->apex, share / own->apex_share));
    if (share > own->apex_share)
        return box_with_point(bounds,
                              vec3_mix(own->end, own->apex, (1 - share) / (1 - own->apex_share)));
    return bounds;
}

static float_box slice_box(const sliver *own, double from, double to) {
    float_box bounds = box_with_cut(box_with_cut(float_box_empty(), own, from), own, to);
    return from <= own->apex_share && own->apex_share <= to ? box_with_point(bounds, own->apex)
                                                            : bounds;
}

burin_status slice_triangles(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                             const mesh_tree *tree, size_t extra, float_box_array *boxes) {
    double total = 0;
    for (uint32_t t = 0; t < mesh->triangle_count; t++)
        total += sliver_of(mesh, tree, t).length;
    for (uint32_t t = 0; t < mesh->triangle_count; t++) {
        if (ring[3 * (size_t)t] == BURIN_NONE)
            continue;
        sliver own = sliver_of(mesh, tree, t);
        double shortest = greater(total / (double)extra, own.width);
        uint32_t count = shortest > 0 ? (uint32_t)greater(own.length / shortest, 1) : 1;
        for (uint32_t i = 0; i < count; i++) {
            float_box bounds = slice_box(&own, (double)i / count, (i + 1.0) / count);
            TRY(ARRAY_PUSH(context, boxes, float_box_tagged(bounds, t)));
        }
    }
    return BURIN_OK;
}
