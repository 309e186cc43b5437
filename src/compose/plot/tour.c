/* Nearest neighbour first, and then two kinds of improvement among near ends: reversing a run of
 * strokes (Croes's 2-opt), and moving a short run elsewhere (Or's). Both are reversals, of bounded
 * length, so the time stays near linear.
 *
 * The tour lists ends: the pen is down from position 2i to 2i + 1, and up from there to 2i + 2. */
#include "compose/plot/tour.h"

#include "base/context.h"
#include "compose/plot/nearest.h"
#include "drawing/strokes/nesting.h"

enum { LONGEST_REVERSAL = 4096, LONGEST_MOVE = 3, MOST_PASSES = 6 };

static const double LEAST_GAIN = 1e-6;

typedef struct tour_job {
    burin_context *context;
    const keyed *members; /* each value is a stroke's path in the layer */
    size_t count;         /* of ends; stroke i has ends 2i and 2i + 1 */
    vec2 *places;         /* by end */
    uint32_t *tour;       /* ends */
    uint32_t *positions;  /* by end */
    uint32_t (*neighbours)[MOST_NEAREST];
    point_set unvisited;
    point_array points;
} tour_job;

static void set_position(tour_job *job, size_t position, uint32_t end) {
    job->tour[position] = end;
    job->positions[end] = (uint32_t)position;
}

static burin_status visit_nearest(tour_job *job, vec2 pen) {
    for (size_t position = 0; position < job->count; position += 2) {
        uint32_t end;
        TRY(context_poll(job->context));
        point_set_nearest(&job->unvisited, pen, &end, 1);
        for (uint32_t side = 0; side < 2; side++) {
            set_position(job, position + side, end ^ side);
            point_set_remove(&job->unvisited, end ^ side);
        }
        pen = job->places[end ^ 1];
    }
    return BURIN_OK;
}

/* Between two positions; nothing if either is off the tour's ends. */
static double hop(const tour_job *job, size_t from, size_t to) {
    return from < job->count && to < job->count
               ? vec2_distance(job->places[job->tour[from]], job->places[job->tour[to]])
               : 0;
}

/* A gap is named by the even position after it. */
static double gap_length(const tour_job *job, size_t gap) { return hop(job, gap - 1, gap); }
static size_t gap_beside(size_t position) { return position + position % 2; }

static void reverse_between(tour_job *job, size_t low, size_t high) {
    for (; low + 1 < high; low++, high--) {
        uint32_t held = job->tour[low];
        set_position(job, low, job->tour[high - 1]);
        set_position(job, high - 1, held);
    }
}

static bool try_reversal(tour_job *job, size_t gap, size_t other) {
    size_t low = gap < other ? gap : other, high = gap < other ? other : gap;
    double gain = gap_length(job, low) + gap_length(job, high) - hop(job, low - 1, high - 1) -
                  hop(job, low, high);
    if (low == high || gain < LEAST_GAIN)
        return false;
    reverse_between(job, low, high);
    return true;
}

/* Moves the strokes between gaps `low` and `high` into the gap `target`, either way round. */
static bool try_move(tour_job *job, size_t low, size_t high, size_t target) {
    if (low >= high || high > job->count || (target >= low && target <= high))
        return false;
    double freed = gap_length(job, low) + gap_length(job, high) + gap_length(job, target) -
                   hop(job, low - 1, high);
    double forward = hop(job, target - 1, low) + hop(job, high - 1, target);
    double backward = hop(job, target - 1, high - 1) + hop(job, low, target);
    if (freed - lesser(forward, backward) < LEAST_GAIN)
        return false;
    if (forward < backward)
        reverse_between(job, low, high);
    reverse_between(job, target < low ? target : high, target < low ? low : target);
    reverse_between(job, target < low ? target : low, target < low ? high : target);
    return true;
}

static bool improve_at(tour_job *job, size_t position) {
    size_t gap = gap_beside(position);
    double present = gap_length(job, gap);
    for (size_t i = 0; i < MOST_NEAREST && i < job->count; i++) {
        size_t near = job->positions[job->neighbours[job->tour[position]][i]];
        size_t other = gap_beside(near);
        if (hop(job, position, near) >= present)
            break; /* a change that gains shortens some hop, and is found from there */
        if ((gap < other ? other - gap : gap - other) > LONGEST_REVERSAL)
            continue;
        if (try_reversal(job, gap, other))
            return true;
        for (size_t span = 2; span <= 2 * LONGEST_MOVE; span += 2)
            if (position % 2 ? try_move(job, gap - span, gap, other)
                             : try_move(job, gap, gap + span, other))
                return true;
    }
    return false;
}

static burin_status plan(tour_job *job, const drawing_layer *strokes, vec2 pen) {
    TRY(ALLOCATE(job->context, job->places, job->count));
    TRY(ALLOCATE(job->context, job->tour, job->count));
    TRY(ALLOCATE(job->context, job->positions, job->count));
    TRY(ALLOCATE(job->context, job->neighbours, job->count));
    for (size_t end = 0; end < job->count; end++) {
        const burin_path *path = &strokes->paths.items[job->members[end / 2].value];
        job->places[end] = path->points[end % 2 ? path->count - 1 : 0];
    }
    TRY(point_set_build(job->context, job->places, job->count, &job->unvisited));
    for (size_t end = 0; end < job->count; end++) {
        TRY(context_poll(job->context));
        point_set_nearest(&job->unvisited, job->places[end], job->neighbours[end], MOST_NEAREST);
    }
    TRY(visit_nearest(job, pen));
    for (int pass = 0, improved = true; improved && pass < MOST_PASSES; pass++) {
        improved = false;
        for (size_t position = 0; position < job->count; position++) {
            TRY(context_poll(job->context));
            improved |= improve_at(job, position);
        }
    }
    return BURIN_OK;
}

/* A loop may start at any of its points: the one least out of the way from `pen` to `next`. */
static size_t best_start(const burin_path *loop, vec2 pen, vec2 next) {
    size_t best = 0;
    double shortest = INFINITY;
    for (size_t i = 0; i + 1 < loop->count; i++) {
        double detour = vec2_distance(pen, loop->points[i]) + vec2_distance(loop->points[i], next);
        best = detour < shortest ? i : best;
        shortest = lesser(shortest, detour);
    }
    return best;
}

static burin_status follow(tour_job *job, drawing_layer *layer, const drawing_layer *strokes,
                           vec2 *pen) {
    for (size_t position = 0; position < job->count; position += 2) {
        const burin_path *stroke =
            &strokes->paths.items[job->members[job->tour[position] / 2].value];
        burin_path path = *stroke;
        TRY(ARRAY_RESERVE(job->context, &job->points, path.count));
        bool is_loop = path_is_closed(&path), backward = job->tour[position] % 2;
        vec2 next = position + 2 < job->count ? job->places[job->tour[position + 2]] : *pen;
        size_t last = path.count - 1, start = is_loop ? best_start(&path, *pen, next) : 0;
        for (size_t i = 0; i <= last; i++)
            job->points.items[i] = path.points[is_loop    ? (start + i) % last
                                               : backward ? last - i
                                                          : i];
        path.points = job->points.items;
        *pen = path.points[last];
        TRY(layer_add_path(job->context, layer, path));
        for (size_t i = 0; i < last && strokes->sources.count > 0; i++) {
            size_t segment = is_loop ? (start + i) % last : backward ? last - 1 - i : i;
            TRY(layer_set_source(job->context, layer, i, layer_source(strokes, stroke, segment)));
        }
    }
    return BURIN_OK;
}

static burin_status add_tour(tour_job job, drawing_layer *layer, const drawing_layer *strokes,
                             vec2 *pen) {
    burin_status status = plan(&job, strokes, *pen);
    if (status == BURIN_OK)
        status = follow(&job, layer, strokes, pen);
    memory_free(job.places);
    memory_free(job.tour);
    memory_free(job.positions);
    memory_free(job.neighbours);
    point_set_free(&job.unvisited);
    ARRAY_FREE(&job.points);
    return status;
}

burin_status layer_add_toured(burin_context *context, drawing_layer *layer,
                              const drawing_layer *strokes, vec2 *pen) {
    size_t count = strokes->paths.count;
    keyed *order;
    burin_status status = paths_inner_first(context, strokes->paths.items, count, &order);
    for (size_t first = 0, end = 0; status == BURIN_OK && first < count; first = end) {
        while (end < count && order[end].key == order[first].key)
            end++;
        tour_job job = {context, order + first, .count = 2 * (end - first)};
        status = add_tour(job, layer, strokes, pen);
    }
    memory_free(order);
    return status;
}
