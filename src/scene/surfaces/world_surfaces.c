/* Carries the surfaces of each object's mesh through its transform into the world. */
#include "base/context.h"
#include "base/parallel.h"
#include "scene/surfaces/steps.h"
#include "scene/surfaces/surfaces.h"
#include "scene/world.h"

enum { OBJECT_GRAIN = 16 };

/* Matrices that were stored as floats are rotations only to about this. */
static const double MOST_DISTORTION = 1e-5;

typedef struct placement {
    const mesh_surfaces *own; /* NULL if it has no part in the world */
    const burin_transform *transform;
    uint32_t first_surface, first_curve;
    double scale;
    bool is_similar, is_mirrored;
} placement;

typedef struct world_job {
    const burin_scene *scene;
    const world *whole;
    placement *placements;
    mesh_surfaces *made;
} world_job;

static placement placement_of(const burin_transform *transform) {
    double determinant = transform_determinant(transform);
    placement placed = {.transform = transform, .is_similar = true, .is_mirrored = determinant < 0};
    for (int i = 0; i < 3; i++)
        placed.scale = greater(placed.scale, vec3_length(transform_row(transform, i).normal));
    double square = placed.scale * placed.scale;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j <= i; j++) {
            double product =
                vec3_dot(transform_row(transform, i).normal, transform_row(transform, j).normal);
            if (!(fabs(product - (i == j ? square : 0)) < MOST_DISTORTION * square))
                placed.is_similar = false;
        }
    return placed;
}

static vec3 placed_direction(const placement *placed, vec3 way) {
    return vec3_unit((vec3){vec3_dot(transform_row(placed->transform, 0).normal, way),
                            vec3_dot(transform_row(placed->transform, 1).normal, way),
                            vec3_dot(transform_row(placed->transform, 2).normal, way)});
}

static vec3 placed_normal(const placement *placed, vec3 normal) {
    return vec3_scale(vec3_unit(transform_normal(placed->transform, normal)),
                      placed->is_mirrored ? -1 : 1);
}

static surface placed_surface(const placement *placed, surface shape) {
    if (shape.kind != BURIN_SURFACE_PLANE && !placed->is_similar)
        return (surface){.kind = BURIN_SURFACE_FREE_FORM,
                         .is_sculpted = shape.is_sculpted,
                         .shows_form = shape.shows_form};
    shape.origin = transform_point(placed->transform, shape.origin);
    shape.axis = placed_normal(placed, shape.axis);
    shape.radius *= placed->scale;
    shape.minor_radius *= placed->scale;
    return shape;
}

static uint32_t shifted(uint32_t number, uint32_t first) {
    return number == BURIN_NONE ? BURIN_NONE : first + number;
}

static curve placed_curve(const placement *placed, curve path) {
    if (path.kind == CURVE_CIRCLE && !placed->is_similar)
        path.kind = CURVE_OTHER;
    path.origin = transform_point(placed->transform, path.origin);
    path.axis = placed_direction(placed, path.axis);
    path.radius *= placed->scale;
    for (size_t k = 0; k < 2; k++)
        path.surfaces[k] = shifted(path.surfaces[k], placed->first_surface);
    return path;
}

/* A mirrored triangle has its first and last corners swapped. */
static void place_triangle(const placement *placed, uint32_t source, uint32_t triangle,
                           const mesh_surfaces *made) {
    const mesh_surfaces *own = placed->own;
    made->triangle_surfaces[triangle] =
        shifted(own->triangle_surfaces[source], placed->first_surface);
    for (uint32_t k = 0; k < 3; k++) {
        uint32_t corner = 3 * source + (placed->is_mirrored ? 2 - k : k);
        uint32_t edge = placed->is_mirrored ? corner_previous(corner) : corner;
        made->edge_kinds[3 * triangle + k] = own->edge_kinds[edge];
        made->edge_curves[3 * triangle + k] = shifted(own->edge_curves[edge], placed->first_curve);
        surfaces_set_normal(made, 3 * triangle + k,
                            placed_normal(placed, surfaces_normal(own, corner)));
    }
}

static burin_status place_objects(void *argument, chunk part) {
    const world_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        const placement *placed = &job->placements[i];
        const mesh_surfaces *own = placed->own;
        if (!own || own->surface_count == 0)
            continue;
        for (uint32_t s = 0; s < own->surface_count; s++)
            job->made->surfaces[placed->first_surface + s] =
                placed_surface(placed, own->surfaces[s]);
        for (uint32_t c = 0; c < own->curve_count; c++)
            job->made->curves[placed->first_curve + c] = placed_curve(placed, own->curves[c]);
        const uint32_t *first = &job->whole->first_triangles[i];
        for (uint32_t t = first[0]; t < first[1]; t++)
            place_triangle(placed, t - first[0], t, job->made);
    }
    return BURIN_OK;
}

static burin_status gather_object(burin_context *context, const world_job *job, uint32_t number) {
    const burin_object *object = &job->scene->instances.items[number].object;
    mesh_surfaces *made = job->made;
    placement *placed = &job->placements[number];
    *placed = placement_of(&object->transform);
    if (!object->visible)
        return BURIN_OK;
    TRY(mesh_get_surfaces(context, object->mesh, &placed->own));
    if (placed->own->surface_count > INT32_MAX - made->surface_count)
        return FAIL(context, BURIN_ERROR_LIMIT, "a scene cannot have over %d surfaces", INT32_MAX);
    placed->first_surface = made->surface_count;
    placed->first_curve = made->curve_count;
    made->surface_count += placed->own->surface_count;
    made->curve_count += placed->own->curve_count;
    made->tolerance = greater(made->tolerance, placed->own->tolerance * placed->scale);
    return BURIN_OK;
}

static burin_status place_all(burin_context *context, world_job *job) {
    mesh_surfaces *made = job->made;
    TRY(ALLOCATE(context, job->placements, job->whole->object_count));
    for (uint32_t i = 0; i < job->whole->object_count; i++)
        TRY(gather_object(context, job, i));
    if (made->surface_count == 0)
        return BURIN_OK;
    TRY(surfaces_allocate(context, job->whole->first_triangles[job->whole->object_count], made));
    TRY(ALLOCATE(context, made->surfaces, made->surface_count));
    TRY(ALLOCATE(context, made->curves, made->curve_count));
    return parallel_for(context, job->whole->object_count, OBJECT_GRAIN, place_objects, job);
}

static burin_status build_world_surfaces(burin_context *context, const void *source, void *value) {
    world_job job = *(const world_job *)source;
    job.made = value;
    burin_status status = place_all(context, &job);
    memory_free(job.placements);
    return status;
}

burin_status scene_get_surfaces(burin_context *context, const burin_scene *scene,
                                const mesh_surfaces **surfaces) {
    static const cache_recipe recipe = {"surfaces", sizeof(mesh_surfaces), build_world_surfaces,
                                        surfaces_clear};
    world_job job = {.scene = scene};
    TRY(scene_get_world(context, scene, &job.whole));
    const burin_object *first = burin_scene_object(scene, world_object(job.whole, 0));
    if (first && first->mesh == job.whole->mesh)
        return mesh_get_surfaces(context, first->mesh, surfaces);
    burin_status status;
    *surfaces = cached_get(context, &job.whole->mesh->surfaces, &recipe, &job, &status);
    return status;
}
