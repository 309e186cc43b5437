/* One true surface may be found in pieces, where its points are less exact than the rounding. Each
 * curve between two regions is judged as a whole, so that no line comes out in dashes. */
#include "base/context.h"
#include "scene/surfaces/finding/regions.h"

/* Between two fitted surfaces: the sine of 3 degrees, and a share of their curvature. */
static const double MOST_MISMATCH = 0.05, MOST_CURVATURE_MISMATCH = 0.1;

static bool are_alike_at(const facets *all, const surface *a, const surface *b,
                         const facet_side *side) {
    vec3 middle = vec3_mix(side_start(all, side), side_finish(all, side), 0.5);
    vec3 normal = surface_offset_of(a, middle).normal, other = surface_offset_of(b, middle).normal;
    vec3 across = vec3_unit(vec3_cross(normal, vec3_sub(side_finish(all, side), middle)));
    double near = surface_curvature(a, middle, across);
    double far = surface_curvature(b, middle, across) * vec3_dot(normal, other);
    return vec3_length(vec3_cross(normal, other)) < MOST_MISMATCH &&
           fabs(near - far) < MOST_CURVATURE_MISMATCH * fabs(near);
}

/* A face that is not quite flat falls into planes along the sides of its triangles. */
static bool is_warp(const facets *all, const surface *near, const surface *far,
                    const facet_side *side) {
    bool has_lone_triangle = all->items[all->of_triangle[side->corner / 3]].triangle_count == 1 ||
                             all->items[side->beyond].triangle_count == 1;
    double bend = far->kind == BURIN_SURFACE_PLANE ? vec3_length(vec3_cross(near->axis, far->axis))
                                                   : side_bend(side);
    return bend < radians(has_lone_triangle ? SLIGHTEST_BEND_OF_TRIANGLE : SLIGHTEST_BEND);
}

/* From the side of the region whose kind comes later. */
static bool is_unseen(const partition *parts, const region *near, const region *far,
                      const facet_side *side) {
    if (side->cosine <= parts->clear_cosine || near->shape.kind == BURIN_SURFACE_FREE_FORM)
        return false;
    if (near->shape.kind == BURIN_SURFACE_PLANE)
        return is_warp(parts->facets, &near->shape, &far->shape, side);
    if (far->shape.kind == BURIN_SURFACE_FREE_FORM)
        return region_keeps_curvature(parts->facets, near, side);
    return near->shape.kind == far->shape.kind &&
           are_alike_at(parts->facets, &near->shape, &far->shape, side);
}

static void weigh_sides(const partition *parts, const mesh_surfaces *made, uint32_t number,
                        double *unseen) {
    FOR_EACH_SIDE(side, parts->facets, number) {
        uint32_t path = made->edge_curves[side->corner];
        if (path == BURIN_NONE || side->beyond == BURIN_NONE ||
            parts->owners[side->beyond] == BURIN_NONE)
            continue;
        const region *near = &parts->regions[parts->owners[number]];
        const region *far = &parts->regions[parts->owners[side->beyond]];
        if (near->shape.kind >= far->shape.kind)
            unseen[path] += is_unseen(parts, near, far, side) ? side->length : -side->length;
    }
}

burin_status partition_drop_unseen_edges(burin_context *context, const partition *parts,
                                         const mesh_surfaces *made) {
    double *unseen; /* by curve: by how much of its length */
    TRY(ALLOCATE_ZEROED(context, unseen, made->curve_count));
    for (uint32_t f = 0; f < parts->facets->count; f++)
        if (parts->owners[f] != BURIN_NONE)
            weigh_sides(parts, made, f, unseen);
    for (uint32_t corner = 0; corner < 3 * parts->facets->mesh->triangle_count; corner++)
        if (made->edge_curves[corner] != BURIN_NONE && unseen[made->edge_curves[corner]] > 0) {
            made->edge_kinds[corner] = EDGE_INSIDE;
            made->edge_curves[corner] = BURIN_NONE;
        }
    memory_free(unseen);
    return BURIN_OK;
}
