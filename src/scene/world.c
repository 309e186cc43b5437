#include "scene/world.h"

#include "base/context.h"
#include "base/parallel.h"
#include "scene/inside_out.h"

#include <string.h>

enum { OBJECT_GRAIN = 64 };

typedef struct world_job {
    const burin_scene *scene;
    const uint32_t *first_triangles;
    uint32_t *first_points;
    vec3 *points;
    uint32_t *corners;
} world_job;

static burin_status place_objects(void *argument, chunk part) {
    const world_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        const burin_object *object = &job->scene->instances.items[i].object;
        if (!object->visible)
            continue;
        const burin_mesh *mesh = object->mesh;
        for (uint32_t p = 0; p < mesh->point_count; p++)
            job->points[job->first_points[i] + p] =
                transform_point(&object->transform, mesh->points[p]);
        bool mirrored = transform_determinant(&object->transform) < 0;
        uint32_t *corners = job->corners + 3 * (size_t)job->first_triangles[i];
        for (size_t c = 0; c < 3 * (size_t)mesh->triangle_count; c++)
            corners[c] = job->first_points[i] + mesh->corners[mirrored ? c + 2 - 2 * (c % 3) : c];
    }
    return BURIN_OK;
}

static double largest_scale(const burin_transform *transform) {
    return vec3_largest((vec3){vec3_length(transform_row(transform, 0).normal),
                               vec3_length(transform_row(transform, 1).normal),
                               vec3_length(transform_row(transform, 2).normal)});
}

/* One file is rounded one way; an object that seems coarser just has round numbers. Floats stay as
 * inexact as they were once they are transformed. */
static void inherit_rounding(const burin_scene *scene, burin_mesh *merged) {
    double finest = INFINITY;
    bool narrowed = true;
    for (size_t i = 0; i < scene->instances.count; i++) {
        const scene_instance *placed = &scene->instances.items[i];
        const burin_object *object = &placed->object;
        if (!object->visible || placed->is_cap)
            continue;
        narrowed = narrowed && object->mesh->narrowed;
        if (object->mesh->precision > 0)
            finest = lesser(finest, object->mesh->precision * largest_scale(&object->transform));
    }
    merged->precision = isfinite(finest) ? finest : 0;
    merged->narrowed = narrowed;
}

static burin_status merge_objects(burin_context *context, world_job *job, world *whole) {
    const burin_scene *scene = job->scene;
    size_t points = 0, triangles = whole->first_triangles[whole->object_count];
    TRY(ALLOCATE(context, job->first_points, whole->object_count));
    for (size_t i = 0; i < whole->object_count; i++) {
        const burin_object *object = &scene->instances.items[i].object;
        job->first_points[i] = (uint32_t)points;
        points += object->visible ? object->mesh->point_count : 0;
    }
    TRY(ALLOCATE(context, job->points, points));
    TRY(ALLOCATE(context, job->corners, 3 * triangles));
    TRY(parallel_for(context, whole->object_count, OBJECT_GRAIN, place_objects, job));

    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = job->points, .count = points};
    data.corners = job->corners;
    data.face_count = triangles;
    TRY(burin_mesh_create(context, &data, &whole->mesh));
    inherit_rounding(scene, whole->mesh);
    return BURIN_OK;
}

static bool is_unmoved(const burin_object *object) {
    burin_transform identity = transform_identity();
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            if (object->transform.m[row][column] != identity.m[row][column])
                return false;
    return true;
}

static burin_status number_triangles(burin_context *context, const burin_scene *scene,
                                     world *whole) {
    const size_t most = INT32_MAX / 3;
    size_t total = 0;
    TRY(ALLOCATE(context, whole->first_triangles, scene->instances.count + 1));
    for (size_t i = 0; i < scene->instances.count; i++) {
        const burin_object *object = &scene->instances.items[i].object;
        whole->first_triangles[i] = (uint32_t)total;
        total += object->visible ? object->mesh->triangle_count : 0;
        if (total > most)
            return FAIL(context, BURIN_ERROR_LIMIT, "a scene cannot have over %zu triangles", most);
    }
    whole->object_count = (uint32_t)scene->instances.count;
    whole->first_triangles[whole->object_count] = (uint32_t)total;
    return BURIN_OK;
}

static burin_status weld_objects(burin_context *context, const burin_scene *scene, world *whole) {
    TRY(number_triangles(context, scene, whole));

    const burin_object *first = burin_scene_object(scene, world_object(whole, 0));
    if (first && first->visible && is_unmoved(first) &&
        first->mesh->triangle_count == whole->first_triangles[whole->object_count]) {
        whole->mesh = mesh_retain(first->mesh);
        return BURIN_OK;
    }
    world_job job = {.scene = scene, .first_triangles = whole->first_triangles};
    burin_status status = merge_objects(context, &job, whole);
    memory_free(job.first_points);
    memory_free(job.points);
    memory_free(job.corners);
    return status;
}

static burin_status build_world(burin_context *context, const void *source, void *value) {
    world *whole = value;
    TRY(weld_objects(context, source, whole));
    whole->full_mesh = mesh_retain(whole->mesh);
    return inside_out_drop(context, source, whole->first_triangles, &whole->mesh);
}

static void clear_world(void *value) {
    world *whole = value;
    burin_mesh_release(whole->mesh);
    burin_mesh_release(whole->full_mesh);
    memory_free(whole->first_triangles);
}

burin_status scene_get_world(burin_context *context, const burin_scene *scene,
                             const world **whole) {
    static const cache_recipe recipe = {"merge objects", sizeof(world), build_world, clear_world};
    burin_status status;
    *whole = cached_get(context, &scene->world, &recipe, scene, &status);
    return status;
}

uint32_t world_object(const world *whole, uint32_t triangle) {
    uint32_t low = 0, high = whole->object_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (whole->first_triangles[middle + 1] <= triangle)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
