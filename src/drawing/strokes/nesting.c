/* Loops are taken from the smallest up, and each looks at the paths that start within its width. */
#include "drawing/strokes/nesting.h"

#include "base/context.h"
#include "base/pixel_window.h"
#include "base/search.h"
#include "drawing/drawing.h"

typedef struct path_bounds {
    vec2 low, high;
} path_bounds;

typedef struct nesting {
    burin_context *context;
    const burin_path *paths;
    size_t count;
    keyed *depths;       /* by path, until they are sorted */
    path_bounds *bounds; /* by path */
    keyed *by_left;
    ARRAY(keyed) loops; /* by the area of their bounds */
} nesting;

static bool loop_holds(const burin_path *loop, vec2 point) {
    bool inside = false;
    for (size_t i = 1; i < loop->count; i++) {
        vec2 a = loop->points[i - 1], b = loop->points[i];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= (vec2_cross(vec2_sub(b, a), vec2_sub(point, a)) > 0) == (b.y > a.y);
    }
    return inside;
}

/* A path's ends may lie on the loop, so it is tried between its first two points. */
static bool lies_inside(const nesting *job, uint32_t path, uint32_t loop) {
    path_bounds inner = job->bounds[path], outer = job->bounds[loop];
    const burin_path *own = &job->paths[path];
    return path != loop && inner.low.x >= outer.low.x && inner.high.x <= outer.high.x &&
           inner.low.y >= outer.low.y && inner.high.y <= outer.high.y &&
           loop_holds(&job->paths[loop],
                      vec2_mix(own->points[0], own->points[own->count > 1], 0.5));
}

static int compare_keys(const void *first, const void *second) {
    const keyed *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static size_t first_from(const nesting *job, uint32_t left) {
    return lower_bound(&(keyed){.key = left}, job->by_left, job->count, sizeof(keyed),
                       compare_keys);
}

static void find_depth(nesting *job, uint32_t loop) {
    uint32_t *depth = &job->depths[loop].key, right = float_key((float)job->bounds[loop].high.x);
    for (size_t i = first_from(job, float_key((float)job->bounds[loop].low.x));
         i < job->count && job->by_left[i].key <= right; i++) {
        uint32_t path = job->by_left[i].value;
        if (job->depths[path].key >= *depth && lies_inside(job, path, loop))
            *depth = job->depths[path].key + 1;
    }
}

static burin_status measure_paths(nesting *job) {
    TRY(ALLOCATE(job->context, job->bounds, job->count));
    TRY(ALLOCATE(job->context, job->by_left, job->count));
    for (uint32_t i = 0; i < job->count; i++) {
        path_bounds *own = &job->bounds[i];
        *own = (path_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        bounds_extend(&own->low, &own->high, job->paths[i].points, job->paths[i].count);
        vec2 size = vec2_sub(own->high, own->low);
        job->depths[i] = (keyed){0, i};
        job->by_left[i] = (keyed){float_key((float)own->low.x), i};
        if (path_is_closed(&job->paths[i]))
            TRY(ARRAY_PUSH(job->context, &job->loops,
                           (keyed){float_key((float)(size.x * size.y)), i}));
    }
    return BURIN_OK;
}

static burin_status sort_by_depth(nesting *job) {
    TRY(measure_paths(job));
    if (job->loops.count == 0)
        return BURIN_OK;
    TRY(radix_sort(job->context, job->by_left, job->count));
    TRY(radix_sort(job->context, job->loops.items, job->loops.count));
    for (size_t i = 0; i < job->loops.count; i++) {
        TRY(context_poll(job->context));
        find_depth(job, job->loops.items[i].value);
    }
    return radix_sort(job->context, job->depths, job->count);
}

burin_status paths_inner_first(burin_context *context, const burin_path *paths, size_t count,
                               keyed **order) {
    TRY(ALLOCATE(context, *order, count));
    nesting job = {context, paths, count, .depths = *order};
    burin_status status = sort_by_depth(&job);
    memory_free(job.bounds);
    memory_free(job.by_left);
    ARRAY_FREE(&job.loops);
    return status;
}
