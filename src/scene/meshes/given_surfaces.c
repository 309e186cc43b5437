/* Checks and copies the surfaces that come with a mesh. */
#include "base/context.h"
#include "base/memory.h"
#include "base/options.h"
#include "scene/meshes/mesh_data.h"

static const burin_surface surface_defaults = {.size = sizeof surface_defaults, .axis = {0, 0, 1}};
DEFINE_DEFAULTS(burin_surface, surface_defaults)

static bool is_length(double length) { return length > 0 && isfinite(length); }

/* NULL if it is sound. */
static const char *fault_of(const burin_surface *given) {
    if ((unsigned)given->kind > BURIN_SURFACE_TORUS)
        return "a known kind";
    if (given->kind == BURIN_SURFACE_FREE_FORM)
        return NULL;
    if (!vec3_is_finite(given->origin))
        return "a finite origin";
    if (given->kind != BURIN_SURFACE_SPHERE && !is_length(vec3_length(given->axis)))
        return "a finite axis that is not zero";
    if (given->kind == BURIN_SURFACE_PLANE)
        return NULL;
    if (given->kind == BURIN_SURFACE_CONE && !(fabs(given->angle) < 90))
        return "an angle between -90 and 90";
    if (given->kind == BURIN_SURFACE_TORUS && !is_length(given->minor_radius))
        return "a minor radius above 0";
    if (given->kind == BURIN_SURFACE_CONE || given->kind == BURIN_SURFACE_TORUS)
        return given->radius == 0 || is_length(given->radius) ? NULL : "a radius of 0 or more";
    return is_length(given->radius) ? NULL : "a radius above 0";
}

/* The caller's array is laid out by the size that it was compiled with. */
static burin_status copy_surface(burin_context *context, const burin_mesh_data *data, size_t number,
                                 burin_surface *copy) {
    *copy = surface_defaults;
    TRY(options_read(context, copy, (const char *)data->surfaces + number * data->surfaces->size,
                     "burin_surface"));
    const char *fault = fault_of(copy);
    if (fault)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "surface %zu needs %s", number, fault);
    copy->axis = is_length(vec3_length(copy->axis)) ? vec3_unit(copy->axis) : surface_defaults.axis;
    return BURIN_OK;
}

burin_status mesh_copy_given_surfaces(burin_context *context, const burin_mesh_data *data,
                                      burin_mesh *mesh) {
    if (data->surface_count == 0)
        return BURIN_OK;
    TRY(ALLOCATE(context, mesh->given_surfaces, data->surface_count));
    mesh->given_surface_count = (uint32_t)data->surface_count;
    for (size_t i = 0; i < data->surface_count; i++)
        TRY(copy_surface(context, data, i, &mesh->given_surfaces[i]));
    TRY(ALLOCATE(context, mesh->triangle_surfaces, mesh->triangle_count));
    for (uint32_t t = 0; t < mesh->triangle_count; t++)
        mesh->triangle_surfaces[t] =
            data->face_surfaces ? data->face_surfaces[mesh_source_face(mesh, t)] : 0;
    return BURIN_OK;
}
