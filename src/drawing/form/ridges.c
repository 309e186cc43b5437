/* Each step runs along the crest and then back onto it, as in Steger, "An Unbiased Detector of
 * Curvilinear Structures" (1998). */
#include "drawing/form/ridges.h"

#include "base/context.h"
#include "base/polyline.h"
#include "base/radix_sort.h"

typedef struct ridge_tracer {
    const sample_grid *samples;
    const quad *field;
    ridge_rule rule;
    const line_map *lines;
    uint32_t *visits; /* by sample: the last line to pass it, from 1 */
    uint32_t line;
    ARRAY(keyed) seeds;
    point_array points;   /* of the line in hand */
    double worth, length; /* of its parts that are clear of others, in scales */
} ridge_tracer;

static vec2 way_along(quad value, vec2 like) {
    return angle_halved((vec2){-value[RIDGE_ACROSS_X], -value[RIDGE_ACROSS_Y]}, like);
}

/* How many cells to the left of `at` the crest is, by a parabola; infinite where there is none. */
static double crest_offset(const ridge_tracer *tracer, cursor at, vec2 way) {
    double strengths[3];
    for (int k = 0; k < 3; k++)
        strengths[k] = field_at(tracer->samples, tracer->field,
                                cursor_step(tracer->samples, at, vec2_left_of(way), k - 1))[2];
    double bend = 2 * strengths[1] - strengths[0] - strengths[2];
    return bend > 0 ? (strengths[2] - strengths[0]) / (2 * bend) : INFINITY;
}

static burin_status find_seeds(ridge_tracer *tracer) {
    const sample_grid *samples = tracer->samples;
    for (uint32_t i = 0; i < samples->count; i++) {
        quad value = tracer->field[i];
        if (value[RIDGE_STRENGTH] > tracer->rule.start && !sample_is_at_rim(samples, i) &&
            fabs(crest_offset(tracer, cursor_at(samples, i), way_along(value, (vec2){1, 0}))) < 0.5)
            TRY(ARRAY_PUSH(samples->model->context, &tracer->seeds,
                           (keyed){float_key(-value[RIDGE_STRENGTH]), i}));
    }
    return radix_sort(samples->model->context, tracer->seeds.items, tracer->seeds.count);
}

static cursor step_along_crest(const ridge_tracer *tracer, cursor at, vec2 way) {
    const double most_shift = 0.4;
    cursor next = cursor_step(tracer->samples, at, way, 1);
    double offset = crest_offset(tracer, next, way);
    return isfinite(offset) ? cursor_step(tracer->samples, next, vec2_left_of(way),
                                          clamp(offset, -most_shift, most_shift))
                            : next;
}

static void count_point(ridge_tracer *tracer, cursor at, double strength) {
    if (tracer->lines->nearness[at.number] == FAR_FROM_LINES) {
        tracer->length += 1 / tracer->lines->scale;
        tracer->worth += (strength - tracer->rule.stop) / tracer->lines->scale;
    }
}

/* Appends the points after `at`, up to where the crest fades, turns sharply or meets a line. A pen
 * that is under way carries straight on over a short gap. */
static burin_status follow(ridge_tracer *tracer, cursor at, vec2 way) {
    const double least_cosine = 0.8, longest_gap = 4, under_way = 4; /* the last two in scales */
    size_t sure = tracer->points.count;
    for (int stays = 0; stays < 3;) {
        cursor next = step_along_crest(tracer, at, way);
        quad value = field_at(tracer->samples, tracer->field, next);
        vec2 onward = way_along(value, way);
        bool is_crest =
            value[RIDGE_STRENGTH] > tracer->rule.stop && vec2_dot(onward, way) > least_cosine;
        double gap = (double)(tracer->points.count - sure) / tracer->lines->scale;
        if (cursor_stray(next) > 0.5 ||
            (!is_crest && (gap > longest_gap || tracer->length < under_way)))
            break;
        TRY(ARRAY_PUSH(tracer->samples->model->context, &tracer->points, next.place));
        stays = next.number == at.number ? stays + 1 : 0;
        bool meets = tracer->lines->nearness[next.number] == ON_A_LINE ||
                     (!stays && tracer->visits[next.number] == tracer->line);
        sure = is_crest || meets ? tracer->points.count : sure;
        if (meets)
            break;
        tracer->visits[next.number] = tracer->line;
        if (is_crest)
            count_point(tracer, next, value[RIDGE_STRENGTH]);
        at = next;
        way = is_crest ? onward : way;
    }
    tracer->points.count = sure;
    return BURIN_OK;
}

/* Each round moves a point halfway to the mean of its neighbours, which adds a half to the
 * variance. The ends stay. */
static void smooth_points(vec2 *points, size_t count, double deviation) {
    for (int round = 0; round < 2 * deviation * deviation; round++) {
        vec2 before = points[0];
        for (size_t i = 1; i + 1 < count; i++) {
            vec2 own = points[i];
            points[i] = vec2_mix(own, vec2_mix(before, points[i + 1], 0.5), 0.5);
            before = own;
        }
    }
}

static burin_status add_stroke(ridge_tracer *tracer, uint32_t triangle, drawing_layer *layer) {
    const double smoothing = 1.6, tolerance = 0.04;
    const sample_grid *samples = tracer->samples;
    point_array *points = &tracer->points;
    smooth_points(points->items, points->count, smoothing * tracer->lines->scale);
    for (size_t i = 0; i < points->count; i++)
        points->items[i] = grid_to_picture(&samples->grid, points->items[i]);
    burin_path path = {.points = points->items,
                       .count = simplify_polyline(points->items, points->count, tolerance),
                       .object = model_path_object(samples->model, triangle)};
    line_map_add(tracer->lines, &path);
    return layer_add_path(samples->model->context, layer, path);
}

static burin_status trace_from(ridge_tracer *tracer, uint32_t seed, drawing_layer *layer) {
    const sample_grid *samples = tracer->samples;
    cursor start = cursor_at(samples, seed);
    vec2 way = way_along(tracer->field[seed], (vec2){1, 0});
    tracer->visits[seed] = ++tracer->line;
    tracer->points.count = 0;
    tracer->worth = tracer->length = 0;
    TRY(ARRAY_PUSH(samples->model->context, &tracer->points, start.place));
    TRY(follow(tracer, start, vec2_scale(way, -1)));
    points_reverse(&tracer->points);
    TRY(follow(tracer, start, way));
    if (tracer->length < tracer->rule.shortest || tracer->worth < tracer->rule.least_worth)
        return BURIN_OK;
    return add_stroke(tracer, samples->items[seed].triangle, layer);
}

static burin_status trace_all(ridge_tracer *tracer, drawing_layer *layer) {
    TRY(ALLOCATE_ZEROED(tracer->samples->model->context, tracer->visits, tracer->samples->count));
    TRY(find_seeds(tracer));
    for (size_t i = 0; i < tracer->seeds.count; i++) {
        uint32_t seed = tracer->seeds.items[i].value;
        if (tracer->lines->nearness[seed] == FAR_FROM_LINES && !tracer->visits[seed])
            TRY(trace_from(tracer, seed, layer));
    }
    return BURIN_OK;
}

burin_status trace_ridges(const line_map *lines, const quad *field, ridge_rule rule,
                          drawing_layer *layer) {
    ridge_tracer tracer = {.samples = lines->samples, .field = field, .rule = rule, .lines = lines};
    burin_status status = trace_all(&tracer, layer);
    memory_free(tracer.visits);
    ARRAY_FREE(&tracer.seeds);
    ARRAY_FREE(&tracer.points);
    return status;
}
