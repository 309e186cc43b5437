#include "drawing/strokes/fill_lines.h"

#include "base/context.h"

#include <stdlib.h>

enum { MOST_CROSSINGS = 1 << 26 };

/* In the ruling's own frame x runs along the lines, and they lie at whole values of y. */
typedef struct ruler {
    burin_context *context;
    ruling lines;
    vec2 along, across;
    point_array crossings;
} ruler;

static vec2 to_ruling(const ruler *job, vec2 point) {
    vec2 offset = vec2_sub(point, job->lines.through);
    return (vec2){vec2_dot(offset, job->along), vec2_dot(offset, job->across) / job->lines.spacing};
}

static vec2 from_ruling(const ruler *job, vec2 place) {
    return vec2_step(vec2_step(job->lines.through, job->along, place.x), job->across,
                     place.y * job->lines.spacing);
}

/* An edge holds its lower end and not its higher one, so each line crosses an even number. */
static double lines_crossed(vec2 a, vec2 b) {
    return ceil(greater(a.y, b.y)) - ceil(lesser(a.y, b.y));
}

static burin_status check_count(const ruler *job, const burin_path *outlines, size_t count) {
    double crossings = 0;
    for (const burin_path *path = outlines; path < outlines + count; path++)
        for (size_t i = 1; i < path->count; i++)
            crossings +=
                lines_crossed(to_ruling(job, path->points[i - 1]), to_ruling(job, path->points[i]));
    return crossings <= MOST_CROSSINGS
               ? BURIN_OK
               : FAIL(job->context, BURIN_ERROR_LIMIT, "a fill's lines are too close together");
}

static burin_status cross_edge(ruler *job, vec2 a, vec2 b) {
    double first = ceil(lesser(a.y, b.y)), count = lines_crossed(a, b);
    TRY(context_poll(job->context));
    for (int i = 0; i < count; i++) {
        double line = first + i;
        TRY(ARRAY_PUSH(job->context, &job->crossings,
                       (vec2){mix(a.x, b.x, (line - a.y) / (b.y - a.y)), line}));
    }
    return BURIN_OK;
}

static int by_line(const void *first, const void *second) {
    const vec2 *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static burin_status rule(ruler *job, drawing_layer *layer, const burin_path *outlines,
                         size_t count) {
    TRY(check_count(job, outlines, count));
    for (const burin_path *path = outlines; path < outlines + count; path++)
        for (size_t i = 1; i < path->count; i++)
            TRY(cross_edge(job, to_ruling(job, path->points[i - 1]),
                           to_ruling(job, path->points[i])));
    if (job->crossings.count == 0)
        return BURIN_OK;
    const vec2 *crossings = job->crossings.items;
    qsort(job->crossings.items, job->crossings.count, sizeof *crossings, by_line);
    for (size_t i = 1; i < job->crossings.count; i += 2) {
        TRY(context_poll(job->context));
        vec2 ends[] = {from_ruling(job, crossings[i - 1]), from_ruling(job, crossings[i])};
        if (crossings[i].x > crossings[i - 1].x)
            TRY(layer_add_path(
                job->context, layer,
                (burin_path){.points = ends, .count = 2, .object = outlines->object}));
    }
    return BURIN_OK;
}

burin_status layer_add_fill_lines(burin_context *context, drawing_layer *layer,
                                  const burin_path *outlines, size_t count, ruling lines) {
    vec2 along = vec2_at_angle(-lines.angle);
    ruler job = {.context = context, .lines = lines, .along = along, .across = {-along.y, along.x}};
    burin_status status = rule(&job, layer, outlines, count);
    ARRAY_FREE(&job.crossings);
    return status;
}
