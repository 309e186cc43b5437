#include "drawing/arcs/arcs.h"

#include "base/context.h"
#include "drawing/arcs/joints.h"
#include "drawing/tolerances.h"

/* An outline that was traced round a region, and tidied, strays this far from the lines. */
enum { TRACED_TOLERANCES = 4 * REGION_GAP_TOLERANCES };

typedef struct arc_finder {
    burin_context *context;
    burin_drawing *drawing;
    double slack;
    chord_grid known, drawn;
    chord_array lines; /* the sides of all paths that are edges of the model */
    chord_array sides; /* of the path in hand */
    double reach;      /* in the layer in hand */
    layer_segments *found;
} arc_finder;

static bool is_traced(burin_layer layer) {
    return layer_is_filled(layer) || layer == BURIN_LAYER_SHADOW_OUTLINE;
}

/* Its lines may end on a circle, but follow none. */
static bool is_shading(burin_layer layer) {
    return layer == BURIN_LAYER_HATCH || layer == BURIN_LAYER_SECTION_HATCH ||
           layer == BURIN_LAYER_FORM;
}

static double reach_in(const arc_finder *job, burin_layer layer) {
    return job->slack + job->drawing->arcs.tolerance *
                            (is_traced(layer) ? TRACED_TOLERANCES : OVERLAP_TOLERANCES);
}

static double distance_to_chords(const arc_finder *job, uint32_t circle, vec2 place) {
    double least = INFINITY;
    chord_search search = chords_near(&job->known, place, job->reach);
    for (const chord2 *line; (line = chord_search_next(&search));)
        least = line->circle == circle ? lesser(least, search.distance) : least;
    return least;
}

/* The circle whose chords pass nearest to the middle and both ends of a side, or BURIN_NONE. */
static uint32_t circle_along(const arc_finder *job, vec2 a, vec2 b) {
    uint32_t best = BURIN_NONE;
    double least = INFINITY;
    chord_search search = chords_near(&job->known, vec2_mix(a, b, 0.5), job->reach);
    for (const chord2 *line; (line = chord_search_next(&search));) {
        if (search.distance >= least)
            continue;
        double miss = search.distance + distance_to_chords(job, line->circle, a) +
                      distance_to_chords(job, line->circle, b);
        best = miss < least ? line->circle : best;
        least = lesser(least, miss);
    }
    return best;
}

static burin_status add_sides(arc_finder *job, burin_layer layer, const burin_path *path,
                              chord_array *sides) {
    for (size_t i = 1; i < path->count; i++) {
        vec2 a = path->points[i - 1], b = path->points[i];
        if (!vec2_equal(a, b))
            TRY(ARRAY_PUSH(
                job->context, sides,
                (chord2){a, b, is_shading(layer) ? BURIN_NONE : circle_along(job, a, b)}));
    }
    return BURIN_OK;
}

/* Side `index` of the path in hand, counted on round its start. */
static const chord2 *side_at(const arc_finder *job, size_t index) {
    return &job->sides.items[index % job->sides.count];
}

static bool continues_arc(const arc_finder *job, size_t index) {
    uint32_t circle = side_at(job, index)->circle;
    return circle != BURIN_NONE && circle == side_at(job, index + job->sides.count - 1)->circle;
}

/* Where side `index` is to start; for an open path's count, where it is to end. */
static vec2 joint_at(const arc_finder *job, size_t index, bool is_closed) {
    size_t count = job->sides.count;
    const chord2 *before = is_closed || index > 0 ? side_at(job, index + count - 1) : NULL;
    bool is_end = !is_closed && index >= count;
    const chord2 *own = side_at(job, is_end ? count - 1 : index);
    joint asked = {is_end ? own->b : own->a, {before, is_end ? NULL : own}};
    return place_joint(&job->drawn, job->drawing->arcs.circles.items, asked, job->reach);
}

static double degrees_round(vec2 centre, vec2 from, vec2 to) {
    vec2 a = vec2_sub(from, centre), b = vec2_sub(to, centre);
    return vec2_angle((vec2){vec2_dot(a, b), vec2_cross(a, b)});
}

static burin_status add_line(arc_finder *job, vec2 from, vec2 to) {
    return vec2_equal(from, to) ? BURIN_OK
                                : ARRAY_PUSH(job->context, &job->found->all,
                                             (burin_segment){.from = from, .to = to});
}

/* For the sides from `first` up to `end`. A joint that could not move to the circle gets a line. */
static burin_status add_arc(arc_finder *job, size_t first, size_t end, vec2 from, vec2 to) {
    circle2 circle = job->drawing->arcs.circles.items[side_at(job, first)->circle];
    burin_segment arc = {nearest_on_circle(circle, from), nearest_on_circle(circle, to),
                         circle.centre, circle.radius, 0};
    for (size_t i = first; i < end; i++)
        arc.sweep += degrees_round(circle.centre, i == first ? arc.from : side_at(job, i)->a,
                                   i + 1 == end ? arc.to : side_at(job, i)->b);
    arc.sweep = vec2_equal(arc.from, arc.to) ? 360 * round(arc.sweep / 360) : arc.sweep;
    arc.sweep = fabs(arc.sweep) > 360 ? fmod(arc.sweep, 360) : arc.sweep;
    if (radians(fabs(arc.sweep)) * arc.radius < job->drawing->arcs.tolerance)
        return add_line(job, from, to);
    TRY(add_line(job, from, arc.from));
    TRY(ARRAY_PUSH(job->context, &job->found->all, arc));
    return add_line(job, arc.to, to);
}

/* So that no arc is cut in two. A plot starts where its pen is. */
static size_t best_start(const arc_finder *job, bool is_closed) {
    size_t start = 0;
    while (is_closed && !job->drawing->is_plot && start < job->sides.count &&
           continues_arc(job, start))
        start++;
    return start % job->sides.count;
}

static burin_status add_segments(arc_finder *job, bool is_closed) {
    size_t start = best_start(job, is_closed), stop = start + job->sides.count;
    size_t before = job->found->all.count;
    vec2 from = joint_at(job, start, is_closed);
    bool differs = !vec2_equal(from, side_at(job, start)->a);
    for (size_t first = start, end = start + 1; first < stop; first = end++) {
        while (end < stop && continues_arc(job, end))
            end++;
        vec2 to = joint_at(job, end, is_closed);
        bool is_arc = side_at(job, first)->circle != BURIN_NONE;
        TRY(is_arc ? add_arc(job, first, end, from, to) : add_line(job, from, to));
        differs |= is_arc || !vec2_equal(to, side_at(job, end - 1)->b);
        from = to;
    }
    job->found->all.count = differs ? job->found->all.count : before;
    return BURIN_OK;
}

static burin_status find_in_layer(arc_finder *job, burin_layer layer) {
    const drawing_layer *paths = &job->drawing->layers[layer];
    job->reach = reach_in(job, layer);
    job->found = &job->drawing->arcs.layers[layer];
    job->found->all.count = job->found->ends.count = 0;
    for (size_t i = 0; i < paths->paths.count; i++) {
        const burin_path *path = &paths->paths.items[i];
        job->sides.count = 0;
        TRY(context_poll(job->context));
        TRY(add_sides(job, layer, path, &job->sides));
        if (job->sides.count > 0)
            TRY(add_segments(job, path_is_closed(path)));
        TRY(ARRAY_PUSH(job->context, &job->found->ends, (uint32_t)job->found->all.count));
    }
    return BURIN_OK;
}

static burin_status find_arcs(arc_finder *job) {
    const burin_drawing *drawing = job->drawing;
    double widest = reach_in(job, BURIN_LAYER_FACES);
    TRY(chord_grid_build(job->context, &drawing->arcs.chords, drawing->size, widest, &job->known));
    job->reach = reach_in(job, BURIN_LAYER_VISIBLE);
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        for (size_t i = 0;
             i < drawing->layers[layer].paths.count && !is_traced(layer) && !is_shading(layer); i++)
            TRY(add_sides(job, layer, &drawing->layers[layer].paths.items[i], &job->lines));
    TRY(chord_grid_build(job->context, &job->lines, drawing->size, widest, &job->drawn));
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        TRY(find_in_layer(job, layer));
    return BURIN_OK;
}

burin_status drawing_find_arcs(burin_context *context, burin_drawing *drawing, double slack) {
    arc_finder job = {.context = context, .drawing = drawing, .slack = slack};
    burin_status status = drawing->arcs.chords.count > 0 ? find_arcs(&job) : BURIN_OK;
    chord_grid_free(&job.known);
    chord_grid_free(&job.drawn);
    ARRAY_FREE(&job.lines);
    ARRAY_FREE(&job.sides);
    return status;
}

burin_status drawing_add_circle(burin_context *context, burin_drawing *drawing, circle2 circle,
                                const vec2 *points, size_t count) {
    drawing_arcs *arcs = &drawing->arcs;
    if (arcs->tolerance == 0)
        return BURIN_OK;
    for (size_t i = 1; i < count; i++)
        TRY(ARRAY_PUSH(context, &arcs->chords,
                       (chord2){points[i - 1], points[i], (uint32_t)arcs->circles.count}));
    return ARRAY_PUSH(context, &arcs->circles, circle);
}

size_t burin_drawing_segment_count(const burin_drawing *drawing, burin_layer layer, size_t path) {
    return drawing && is_layer(layer) ? arcs_of_path(&drawing->arcs, layer, path).count : 0;
}

const burin_segment *burin_drawing_segment(const burin_drawing *drawing, burin_layer layer,
                                           size_t path, size_t index) {
    return index < burin_drawing_segment_count(drawing, layer, path)
               ? &arcs_of_path(&drawing->arcs, layer, path).items[index]
               : NULL;
}
