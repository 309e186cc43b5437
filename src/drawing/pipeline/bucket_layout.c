#include "drawing/pipeline/bucket_layout.h"

#include "base/clip.h"
#include "base/context.h"
#include "drawing/tolerances.h"

/* No round number, so that no line of a regular scene runs along a border. */
static const double CUT_SHARE = 0.4937;
/* A cut that leaves both sides with more than this share of the triangles only repeats work. */
static const double MOST_KEPT_SHARE = 0.8;

typedef struct footprint {
    vec2 low, high;
} footprint;

typedef struct layout_job {
    burin_context *context;
    const burin_scene *scene;
    footprint *footprints; /* by object */
    bucket halves[2];
} layout_job;

static const footprint nowhere = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static footprint footprint_union(footprint a, footprint b) {
    return (footprint){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                       {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

/* A box that crosses the near plane may land anywhere. */
static footprint footprint_of(const view *seen, box bounds) {
    const vec2 margin = {2 * LARGEST_CONTACT, 2 * LARGEST_CONTACT};
    footprint all = nowhere;
    int behind = 0;
    for (int k = 0; k < 8; k++) {
        vec3 corner = {k & 1 ? bounds.high.x : bounds.low.x, k & 2 ? bounds.high.y : bounds.low.y,
                       k & 4 ? bounds.high.z : bounds.low.z};
        vec2 place = view_project(seen, corner);
        all = footprint_union(all, (footprint){vec2_sub(place, margin), vec2_add(place, margin)});
        behind += view_depth(seen, corner) < seen->near;
    }
    return behind == 0 ? all : behind == 8 ? nowhere : (footprint){{0, 0}, view_size(seen)};
}

static burin_status add_if_reaching(const layout_job *job, uint32_t object, bucket *to) {
    footprint own = job->footprints[object];
    if (own.high.x < to->low.x || own.low.x > to->high.x || own.high.y < to->low.y ||
        own.low.y > to->high.y)
        return BURIN_OK;
    to->triangles += job->scene->instances.items[object].object.mesh->triangle_count;
    return ARRAY_PUSH(job->context, &to->objects, object);
}

static void shrink_to_objects(const layout_job *job, bucket *loose) {
    footprint all = nowhere;
    for (size_t i = 0; i < loose->objects.count; i++)
        all = footprint_union(all, job->footprints[loose->objects.items[i]]);
    loose->low = vec2_clamp(all.low, loose->low, loose->high);
    loose->high = vec2_clamp(all.high, loose->low, loose->high);
}

static burin_status halve(layout_job *job, const bucket *whole, bool is_upright) {
    vec2 cut = vec2_mix(whole->low, whole->high, CUT_SHARE);
    bucket *halves = job->halves;
    halves[0].low = whole->low;
    halves[0].high = is_upright ? (vec2){cut.x, whole->high.y} : (vec2){whole->high.x, cut.y};
    halves[1].low = is_upright ? (vec2){cut.x, whole->low.y} : (vec2){whole->low.x, cut.y};
    halves[1].high = whole->high;
    for (bucket *half = halves; half < halves + 2; half++) {
        half->objects.count = half->triangles = 0;
        for (size_t i = 0; i < whole->objects.count; i++)
            TRY(add_if_reaching(job, whole->objects.items[i], half));
    }
    return BURIN_OK;
}

/* Across the longer side if that gains enough, or else the shorter. */
static burin_status find_cut(layout_job *job, bucket *whole, bool *gains) {
    shrink_to_objects(job, whole);
    vec2 size = vec2_sub(whole->high, whole->low);
    *gains = false;
    for (int attempt = 0; attempt < 2 && !*gains; attempt++) {
        TRY(halve(job, whole, (size.x >= size.y) == (attempt == 0)));
        *gains = lesser((double)job->halves[0].triangles, (double)job->halves[1].triangles) <
                 MOST_KEPT_SHARE * (double)whole->triangles;
    }
    *gains = *gains && greater(size.x, size.y) > 1;
    return BURIN_OK;
}

static burin_status divide(layout_job *job, size_t most_triangles, bucket_array *buckets) {
    for (size_t next = 0; next < buckets->count;) {
        bool gains = false;
        if (buckets->items[next].triangles > most_triangles)
            TRY(find_cut(job, &buckets->items[next], &gains));
        if (!gains) {
            next++;
            continue;
        }
        TRY(ARRAY_PUSH(job->context, buckets, job->halves[1]));
        ARRAY_FREE(&buckets->items[next].objects);
        buckets->items[next] = job->halves[0];
        job->halves[0] = job->halves[1] = (bucket){0};
    }
    return BURIN_OK;
}

static burin_status gather_picture(layout_job *job, const view *seen, bucket_array *buckets) {
    TRY(ALLOCATE(job->context, job->footprints, job->scene->instances.count));
    TRY(ARRAY_PUSH(job->context, buckets, (bucket){.high = view_size(seen)}));
    for (uint32_t i = 0; i < job->scene->instances.count; i++) {
        const scene_instance *placed = &job->scene->instances.items[i];
        bool shows = placed->object.visible && !box_is_empty(placed->bounds);
        job->footprints[i] = shows ? footprint_of(seen, placed->bounds) : nowhere;
        TRY(add_if_reaching(job, i, buckets->items));
    }
    return BURIN_OK;
}

burin_status lay_out_buckets(burin_context *context, const burin_scene *scene, const view *seen,
                             size_t most_triangles, bucket_array *buckets) {
    layout_job job = {.context = context, .scene = scene};
    burin_status status = gather_picture(&job, seen, buckets);
    if (status == BURIN_OK)
        status = divide(&job, most_triangles, buckets);
    memory_free(job.footprints);
    ARRAY_FREE(&job.halves[0].objects);
    ARRAY_FREE(&job.halves[1].objects);
    return status;
}

void buckets_free(bucket_array *buckets) {
    for (size_t i = 0; i < buckets->count; i++)
        ARRAY_FREE(&buckets->items[i].objects);
    ARRAY_FREE(buckets);
}
