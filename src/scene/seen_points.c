#include "scene/seen_points.h"

#include "base/context.h"
#include "base/memory.h"
#include "base/parallel.h"

#include <string.h>

enum { GRAIN = 1 << 12, LOOKAHEAD = 32 };

typedef struct kept_points {
    point_set seen;
    vec3 *own; /* NULL where they are all the mesh's */
} kept_points;

typedef struct marking {
    const burin_mesh *mesh;
    atomic_bool *is_seen; /* by point */
} marking;

/* A needle has one sharp corner, but not two. */
static bool has_area(vec3 a, vec3 b, vec3 c) {
    return spans_area(vec3_sub(b, a), vec3_sub(c, a)) || spans_area(vec3_sub(b, a), vec3_sub(c, b));
}

/* A triangle whose points are all marked need not be measured, and most are such. */
static burin_status mark_points(void *argument, chunk part) {
    const marking *job = argument;
    const vec3 *points = job->mesh->points;
    for (size_t t = part.begin; t < part.end; t++) {
        const uint32_t *at = job->mesh->corners + 3 * t;
        if (t + LOOKAHEAD < part.end)
            mesh_fetch_points(job->mesh, t + LOOKAHEAD);
        if ((job->is_seen[at[0]] && job->is_seen[at[1]] && job->is_seen[at[2]]) ||
            !has_area(points[at[0]], points[at[1]], points[at[2]]))
            continue;
        for (int k = 0; k < 3; k++)
            atomic_store_explicit(&job->is_seen[at[k]], true, memory_order_relaxed);
    }
    return BURIN_OK;
}

static burin_status keep_marked(burin_context *context, marking *job, kept_points *kept) {
    const burin_mesh *mesh = job->mesh;
    TRY(parallel_for(context, mesh->triangle_count, GRAIN, mark_points, job));
    kept->seen = mesh_all_points(mesh);
    if (!memchr((const void *)job->is_seen, false, mesh->point_count))
        return BURIN_OK;
    TRY(ALLOCATE(context, kept->own, mesh->point_count));
    kept->seen = (point_set){kept->own, 0, box_empty()};
    for (size_t i = 0; i < mesh->point_count; i++)
        if (job->is_seen[i]) {
            kept->own[kept->seen.count++] = mesh->points[i];
            kept->seen.bounds = box_with(kept->seen.bounds, mesh->points[i]);
        }
    return BURIN_OK;
}

static burin_status find_seen(burin_context *context, const void *source, void *value) {
    marking job = {source, NULL};
    TRY(ALLOCATE_ZEROED(context, job.is_seen, job.mesh->point_count));
    burin_status status = keep_marked(context, &job, value);
    memory_free((void *)job.is_seen);
    return status;
}

static void clear_seen(void *value) { memory_free(((kept_points *)value)->own); }

burin_status mesh_get_seen_points(burin_context *context, const burin_mesh *mesh, point_set *seen) {
    static const cache_recipe recipe = {"bounds", sizeof(kept_points), find_seen, clear_seen};
    burin_status status;
    const kept_points *kept = cached_get(context, &mesh->seen_points, &recipe, mesh, &status);
    *seen = kept ? kept->seen : mesh_all_points(mesh);
    return status;
}
