#include "scene/surfaces/surfaces.h"
#include "base/context.h"
#include "scene/surfaces/steps.h"

#include <string.h>

/* Of a mesh's diagonal. A solid's edges lie on its faces only to within its modeller's tolerance.
 */
static const double GIVEN_TOLERANCE = 2e-5;

burin_status surfaces_allocate(burin_context *context, uint32_t triangle_count,
                               mesh_surfaces *made) {
    size_t corners = 3 * (size_t)triangle_count;
    TRY(ALLOCATE(context, made->triangle_surfaces, triangle_count));
    TRY(ALLOCATE(context, made->edge_curves, corners));
    TRY(ALLOCATE_ZEROED(context, made->edge_kinds, corners));
    TRY(ALLOCATE_ZEROED(context, made->normals, corners));
    memset(made->triangle_surfaces, 0xFF, triangle_count * sizeof *made->triangle_surfaces);
    memset(made->edge_curves, 0xFF, corners * sizeof *made->edge_curves);
    return BURIN_OK;
}

void surfaces_clear(void *value) {
    mesh_surfaces *made = value;
    void *blocks[] = {made->surfaces,   made->curves,      made->triangle_surfaces,
                      made->edge_kinds, made->edge_curves, made->normals};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
}

static surface surface_from(const burin_surface *given) {
    surface shape = {.kind = given->kind};
    if (given->kind == BURIN_SURFACE_FREE_FORM)
        return shape;
    shape.origin = given->origin;
    shape.axis = given->axis;
    shape.radius = given->kind == BURIN_SURFACE_PLANE ? 0 : given->radius;
    shape.minor_radius = given->kind == BURIN_SURFACE_TORUS ? given->minor_radius : 0;
    shape.side = vec2_at_angle(given->kind == BURIN_SURFACE_CONE ? given->angle : 0);
    return shape;
}

/* A cone goes on past its apex, and a torus may cross its axis: faces may be on either sheet. */
static void choose_sheet(surface *shape, vec3 point) {
    surface other = *shape;
    if (shape->kind == BURIN_SURFACE_CONE) {
        other.radius = -shape->radius;
        other.side.y = -shape->side.y;
    } else if (shape->kind == BURIN_SURFACE_TORUS && shape->radius < fabs(shape->minor_radius)) {
        other.minor_radius = -shape->minor_radius;
    } else {
        return;
    }
    if (4 * fabs(surface_offset_of(&other, point).distance) <
        fabs(surface_offset_of(shape, point).distance))
        *shape = other;
}

static burin_status take_given(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                               mesh_surfaces *made) {
    TRY(surfaces_allocate(context, mesh->triangle_count, made));
    TRY(ALLOCATE(context, made->surfaces, mesh->given_surface_count));
    made->surface_count = mesh->given_surface_count;
    made->tolerance = greater(GIVEN_TOLERANCE * box_diagonal(mesh->bounds), mesh->precision);
    for (uint32_t i = 0; i < made->surface_count; i++)
        made->surfaces[i] = surface_from(&mesh->given_surfaces[i]);
    for (uint32_t t = 0; t < mesh->triangle_count; t++) {
        uint32_t number = made->triangle_surfaces[t] = mesh->triangle_surfaces[t];
        for (uint32_t c = 3 * t; number != BURIN_NONE && c < 3 * t + 3; c++)
            if (fabs(surface_offset_of(&made->surfaces[number], mesh_corner_point(mesh, c))
                         .distance) > made->tolerance)
                choose_sheet(&made->surfaces[number], mesh_corner_point(mesh, c));
    }
    TRY(surfaces_fill_normals(context, mesh, made));
    TRY(surfaces_classify_edges(context, mesh, ring, made));
    return surfaces_trace_curves(context, mesh, ring, made);
}

static burin_status build_surfaces(burin_context *context, const void *source, void *value) {
    const burin_mesh *mesh = source;
    const mesh_edges *edges;
    TRY(mesh_get_edges(context, mesh, &edges));
    if (mesh->whole)
        return surfaces_inherit(context, mesh, edges->ring, value);
    if (mesh->given_surfaces)
        return take_given(context, mesh, edges->ring, value);
    return surfaces_find(context, mesh, edges->ring, value);
}

burin_status mesh_get_surfaces(burin_context *context, const burin_mesh *mesh,
                               const mesh_surfaces **surfaces) {
    static const cache_recipe recipe = {"surfaces", sizeof(mesh_surfaces), build_surfaces,
                                        surfaces_clear};
    burin_status status;
    *surfaces = cached_get(context, &mesh->surfaces, &recipe, mesh, &status);
    return status;
}
