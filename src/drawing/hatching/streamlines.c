/* Each line is seeded beside an earlier one, and ends where it comes close to any: see Jobard and
 * Lefer, "Creating Evenly-Spaced Streamlines of Arbitrary Density" (1997). Each part of it that
 * leaves the shade then gets a rank: it goes the further into the light, the more room it has. */
#include "drawing/hatching/streamlines.h"

#include "base/context.h"
#include "drawing/hatching/streamline_ink.h"

enum { SEED_STRIDE = 3 };

/* Shares of the spacing: how near a line may run to another, and how near it may start. */
static const double closest_run = 0.66, closest_start = 0.88;

/* How many spacings a line of each rank keeps from others of that rank or more. */
static const double room[RANKS] = {0, 1.5, 3.3};

/* A point of a line, in the list of its square of the picture. */
typedef struct station {
    float x, y, way_x, way_y;
    uint32_t sample, next;
    uint32_t line : 30, rank : 2;
    int32_t step; /* from the seed */
} station;

typedef struct line_placer {
    const sample_grid *samples;
    const quad *flow;
    streamline_rule rule;
    double spacing, step; /* in cells */
    vec2 turn;            /* the rule's angle, doubled */
    double lightest;      /* the tone past which no line is needed */
    uint32_t *squares;    /* the last station in each, from 1; two spacings wide */
    size_t columns;
    ARRAY(station) stations;
    uint32_t line;
    point_path path;
    streamline_ink ink;
} line_placer;

static size_t square_along(const line_placer *placer, double coordinate) {
    return (size_t)greater((coordinate + 2) / (2 * placer->spacing), 0);
}

static bool is_in_the_way(const line_placer *placer, const station *other, cursor at, int step) {
    const sample *items = placer->samples->items;
    if (other->line == placer->line)
        return step != 0 && fabs((double)other->step - step) * placer->step > 2 * placer->spacing;
    return placer->spacing > 4 ||
           sample_continues(placer->samples, &items[at.number], items[other->sample].triangle,
                            items[other->sample].point);
}

/* Whether a line of at least a rank passes within some spacings. */
static bool is_crowded(const line_placer *placer, cursor at, int step, double share,
                       unsigned rank) {
    double reach = share * placer->spacing;
    size_t left = square_along(placer, at.place.x - reach);
    size_t right = square_along(placer, at.place.x + reach);
    size_t last = square_along(placer, at.place.y + reach);
    for (size_t row = square_along(placer, at.place.y - reach); row <= last; row++)
        for (size_t column = left; column <= right; column++)
            for (uint32_t i = placer->squares[row * placer->columns + column]; i;) {
                const station *other = &placer->stations.items[i - 1];
                vec2 gap = {other->x - at.place.x, other->y - at.place.y};
                if (other->rank >= rank && vec2_dot(gap, gap) < reach * reach &&
                    is_in_the_way(placer, other, at, step))
                    return true;
                i = other->next;
            }
    return false;
}

static burin_status add_station(line_placer *placer, cursor at, vec2 way, int step, float tone) {
    uint32_t *square = &placer->squares[square_along(placer, at.place.y) * placer->columns +
                                        square_along(placer, at.place.x)];
    station added = {(float)at.place.x, (float)at.place.y, (float)way.x, (float)way.y,
                     at.number,         *square,           .step = step};
    added.line = placer->line & 0x3fffffff;
    TRY(ARRAY_PUSH(placer->samples->model->context, &placer->stations, added));
    *square = (uint32_t)placer->stations.count;
    return ARRAY_PUSH(placer->samples->model->context, &placer->path,
                      (path_point){at, tone, .station = *square - 1});
}

static vec2 way_of(const line_placer *placer, quad value, vec2 like) {
    vec2 doubled = {value[FLOW_X], value[FLOW_Y]};
    return angle_halved(
        vec2_step(vec2_scale(doubled, placer->turn.x), vec2_left_of(doubled), placer->turn.y),
        like);
}

/* Appends the points after `at`, the last of which may be past the rim. `sense` is 1 or -1. Each
 * step goes on turning as the last did, which is as true as a midpoint step at half the cost. */
static burin_status follow(line_placer *placer, cursor at, vec2 way, int sense) {
    const double least_cosine = 0.9;
    const sample_grid *samples = placer->samples;
    vec2 before = way;
    for (int step = sense;; step += sense) {
        at = cursor_step(samples, at, vec2_mix(before, way, 1.5), sense * placer->step);
        quad value = field_at(samples, placer->flow, at);
        before = way;
        way = way_of(placer, value, before);
        bool is_out = cursor_stray(samples, at) > 1;
        if (!is_out && (!(vec2_dot(way, before) > least_cosine) ||
                        is_crowded(placer, at, step, closest_run, 0)))
            return BURIN_OK;
        if (is_out || value[FLOW_TONE] > placer->lightest)
            return ARRAY_PUSH(samples->model->context, &placer->path,
                              (path_point){at, value[FLOW_TONE], .station = BURIN_NONE});
        TRY(add_station(placer, at, way, step, value[FLOW_TONE]));
    }
}

/* A line that has room along most of a part takes the rank there. */
static bool has_room(const line_placer *placer, const path_point *first, const path_point *end,
                     unsigned rank) {
    int votes = 0;
    for (const path_point *point = first; point < end; point++)
        if ((point - first) % SEED_STRIDE == 0 && point->tone < placer->rule.thresholds[rank])
            votes += is_crowded(placer, point->at, 0, room[rank], rank) ? -2 : 1;
    return votes > 0;
}

static void rank_parts(line_placer *placer) {
    path_point *first = placer->path.items, *last = first + placer->path.count;
    for (path_point *end; first < last; first = end) {
        bool is_light = first->tone >= placer->rule.thresholds[0];
        for (end = first + 1; end < last && (end->tone >= placer->rule.thresholds[0]) == is_light;)
            end++;
        unsigned rank = 0;
        while (is_light && rank + 1 < RANKS && has_room(placer, first, end, rank + 1))
            rank++;
        for (path_point *point = first; point < end; point++) {
            point->threshold = (float)placer->rule.thresholds[rank];
            if (point->station != BURIN_NONE)
                placer->stations.items[point->station].rank = rank & 3;
        }
    }
}

static burin_status try_seed(line_placer *placer, cursor seed, vec2 like) {
    const sample_grid *samples = placer->samples;
    if (!(cursor_stray(samples, seed) <= 0.5) ||
        !(placer->flow[seed.number][FLOW_TONE] < placer->lightest) ||
        is_crowded(placer, seed, 0, closest_start, 0))
        return BURIN_OK;
    TRY(context_poll(samples->model->context));
    quad value = field_at(samples, placer->flow, seed);
    vec2 way = way_of(placer, value, like);
    placer->path.count = 0;
    TRY(add_station(placer, seed, way, 0, value[FLOW_TONE]));
    TRY(follow(placer, seed, way, -1));
    for (size_t i = 0, last = placer->path.count - 1; i < last - i; i++) {
        path_point swapped = placer->path.items[i];
        placer->path.items[i] = placer->path.items[last - i];
        placer->path.items[last - i] = swapped;
    }
    TRY(follow(placer, seed, way, 1));
    rank_parts(placer);
    placer->line++;
    return ink_streamline(&placer->ink, &placer->path);
}

/* Goes on across the lines for as long as there is room. Were the gaps beside one line filled
 * first, the lines that follow would meet end to end, in a seam. */
static burin_status seed_beside(line_placer *placer, station from, int side) {
    int steps = (int)placer->spacing + 1;
    for (;;) {
        vec2 way = {from.way_x, from.way_y};
        cursor seed = {{from.x, from.y}, from.sample};
        for (int i = 0; i < steps; i++)
            seed = cursor_step(placer->samples, seed, vec2_left_of(way),
                               side * placer->spacing / steps);
        size_t first = placer->stations.count;
        TRY(try_seed(placer, seed, way));
        if (placer->stations.count == first)
            return BURIN_OK;
        from = placer->stations.items[first];
    }
}

static burin_status place_lines(line_placer *placer) {
    const sample_grid *samples = placer->samples;
    double margin = 2 + room[RANKS - 1] * placer->spacing;
    placer->columns = square_along(placer, samples->grid.columns + margin) + 1;
    TRY(ALLOCATE_ZEROED(samples->model->context, placer->squares,
                        placer->columns * (square_along(placer, samples->grid.rows + margin) + 1)));
    TRY(ARRAY_RESERVE(samples->model->context, &placer->stations, samples->count / 2 + 1));
    size_t next = 0;
    for (uint32_t i = 0; i < samples->count; i += SEED_STRIDE) {
        TRY(try_seed(placer, cursor_at(samples, i), (vec2){1, 0}));
        for (; next < placer->stations.count; next++)
            if (placer->stations.items[next].step % SEED_STRIDE == 0) {
                TRY(seed_beside(placer, placer->stations.items[next], -1));
                TRY(seed_beside(placer, placer->stations.items[next], 1));
            }
    }
    return BURIN_OK;
}

burin_status add_streamlines(const sample_grid *samples, const quad *flow, streamline_rule rule,
                             drawing_layer *layer) {
    const double longest_step = 0.9;
    line_placer placer = {.samples = samples, .flow = flow, .rule = rule};
    placer.spacing =
        lesser(rule.spacing / samples->grid.cell, samples->grid.columns + samples->grid.rows);
    placer.step = lesser(longest_step, closest_run * placer.spacing);
    placer.ink = (streamline_ink){samples, rule.spacing, .layer = layer};
    placer.turn = vec2_at_angle(2 * rule.angle);
    placer.lightest = rule.thresholds[RANKS - 1];
    burin_status status = place_lines(&placer);
    memory_free(placer.squares);
    ARRAY_FREE(&placer.stations);
    ARRAY_FREE(&placer.path);
    ARRAY_FREE(&placer.ink.stroke);
    return status;
}
