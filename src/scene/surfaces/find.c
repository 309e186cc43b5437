/* Finds the flats that are bounded by clear bends. */
#include "base/context.h"
#include "base/sets.h"
#include "scene/surfaces/steps.h"

static const double FLAT_COSINE = 1 - 1e-9, CLEAR_BEND_COSINE = 0.85;

static double cosine_at(const burin_mesh *mesh, const uint32_t *ring, uint32_t corner) {
    uint32_t twin = ring_twin(ring, corner);
    return twin == BURIN_NONE ? 0
                              : vec3_dot(vec3_unit(mesh_triangle_normal(mesh, corner / 3)),
                                         vec3_unit(mesh_triangle_normal(mesh, twin / 3)));
}

burin_status surfaces_find(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                           mesh_surfaces *made) {
    TRY(surfaces_allocate(context, mesh->triangle_count, made));
    uint32_t *flats = made->triangle_surfaces;
    sets_init(flats, mesh->triangle_count);
    for (uint32_t c = 0; c < 3 * mesh->triangle_count; c++)
        if (cosine_at(mesh, ring, c) > FLAT_COSINE)
            sets_unite(flats, c / 3, ring[c] / 3);
    made->surface_count = sets_number(flats, mesh->triangle_count);
    made->tolerance = 1e-6 * box_diagonal(mesh->bounds);
    TRY(ALLOCATE(context, made->surfaces, made->surface_count));
    for (uint32_t t = 0; t < mesh->triangle_count; t++)
        made->surfaces[flats[t]] = (surface){.kind = BURIN_SURFACE_PLANE,
                                             .origin = mesh_corner_point(mesh, 3 * t),
                                             .axis = vec3_unit(mesh_triangle_normal(mesh, t))};
    for (uint32_t c = 0; c < 3 * mesh->triangle_count; c++)
        if (cosine_at(mesh, ring, c) > CLEAR_BEND_COSINE && flats[c / 3] != flats[ring[c] / 3])
            made->surfaces[flats[c / 3]].kind = BURIN_SURFACE_FREE_FORM;
    for (uint32_t t = 0; t < mesh->triangle_count; t++)
        if (made->surfaces[flats[t]].kind == BURIN_SURFACE_FREE_FORM)
            flats[t] = BURIN_NONE;
    TRY(surfaces_fill_normals(context, mesh, made));
    TRY(surfaces_classify_edges(context, mesh, ring, made));
    return surfaces_trace_curves(context, mesh, ring, made);
}
