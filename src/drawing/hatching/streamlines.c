/* Each line is seeded beside an earlier one, and ends where it comes close to any: see Jobard and
 * Lefer, "Creating Evenly-Spaced Streamlines of Arbitrary Density" (1997). Each part of it that
 * leaves the shade then gets a rank: it goes the further into the light, the more room it has. */
#include "drawing/hatching/streamlines.h"

#include "base/context.h"
#include "drawing/hatching/point_grid.h"
#include "drawing/hatching/streamline_ink.h"

enum { SAMPLES_TO_A_SEED = 3, STATIONS_TO_A_SEED = 2 };

/* Shares of the spacing: how near a line may run to another, and how near it may start. */
static const double closest_run = 0.66, closest_start = 0.88;

/* How many spacings a line of each rank keeps from others of that rank or more. */
static const double room[RANKS] = {0, 1.5, 3.3};

/* A point of a line. */
typedef struct station {
    float x, y, way_x, way_y;
    uint32_t sample, line;
    int32_t step; /* from the seed */
    bool is_long; /* it stands for two steps */
} station;

typedef struct line_placer {
    const sample_grid *samples;
    const quad *flow;
    streamline_rule rule;
    double spacing, step;      /* in cells */
    vec2 turn;                 /* the rule's angle, doubled */
    double lightest;           /* the tone past which no line is needed */
    point_grid by_rank[RANKS]; /* the stations of each rank or more */
    ARRAY(station) stations;
    uint32_t line;
    point_path path;
    streamline_ink ink;
} line_placer;

typedef struct crowd_search {
    const line_placer *placer;
    cursor at;
    int step;
    double reach;
    bool is_one_sheet; /* all lines within reach count as on the same sheet of the surface */
} crowd_search;

/* A long station reaches half a step along its line, each way. */
static double squared_gap(const line_placer *placer, const station *other, vec2 place) {
    vec2 gap = {other->x - place.x, other->y - place.y}, way = {other->way_x, other->way_y};
    double along = greater(fabs(vec2_dot(gap, way)) - other->is_long * placer->step / 2, 0);
    return along * along + vec2_cross(gap, way) * vec2_cross(gap, way);
}

static bool is_in_the_way(const void *about, uint32_t number) {
    const crowd_search *search = about;
    const line_placer *placer = search->placer;
    const station *other = &placer->stations.items[number];
    const sample *items = placer->samples->items;
    if (!(squared_gap(placer, other, search->at.place) < search->reach * search->reach))
        return false;
    if (other->line == placer->line)
        return search->step != 0 &&
               fabs((double)other->step - search->step) * placer->step > 2 * placer->spacing;
    return search->is_one_sheet ||
           sample_continues(placer->samples, &items[search->at.number],
                            items[other->sample].triangle, items[other->sample].point);
}

/* Whether a line of at least a rank passes within some spacings. */
static bool is_crowded(const line_placer *placer, cursor at, int step, double share,
                       unsigned rank) {
    const double next_cell = 1.6, widest_spacing = 4;
    double reach = share * placer->spacing;
    crowd_search search = {
        placer, at, step, reach,
        placer->spacing > widest_spacing ||
            (reach < next_cell && !sample_is_at_rim(placer->samples, at.number))};
    return point_grid_any(&placer->by_rank[rank], at.place, reach + placer->step / 2, is_in_the_way,
                          &search);
}

/* Where a line has got to. */
typedef struct line_end {
    cursor at;
    vec2 way, turn; /* the way's change in a step */
    float tone;
    int step;
    bool is_long;
} line_end;

static burin_status add_station(line_placer *placer, const line_end *end) {
    burin_context *context = placer->samples->model->context;
    uint32_t number = (uint32_t)placer->stations.count;
    station added = {
        (float)end->at.place.x, (float)end->at.place.y, (float)end->way.x, (float)end->way.y,
        end->at.number,         placer->line,           end->step,         end->is_long};
    TRY(ARRAY_PUSH(context, &placer->stations, added));
    TRY(point_grid_add(context, &placer->by_rank[0], end->at.place, number));
    return ARRAY_PUSH(context, &placer->path, (path_point){end->at, end->tone, .station = number});
}

static vec2 way_of(const line_placer *placer, quad value, vec2 like) {
    vec2 doubled = {value[FLOW_X], value[FLOW_Y]};
    return angle_halved(
        vec2_step(vec2_scale(doubled, placer->turn.x), vec2_left_of(doubled), placer->turn.y),
        like);
}

/* It goes on turning as it last did, which is as true as a midpoint step at half the cost. */
static line_end advance(const line_placer *placer, const line_end *from, int sense, bool is_long) {
    int steps = 1 + is_long;
    vec2 chord = vec2_step(from->way, from->turn, steps / 2.0);
    cursor at = cursor_step(placer->samples, from->at, chord, sense * placer->step);
    if (is_long)
        at = cursor_step(placer->samples, at, chord, sense * placer->step);
    quad value = field_at(placer->samples, placer->flow, at);
    vec2 way = way_of(placer, value, from->way);
    return (line_end){at,
                      way,
                      vec2_scale(vec2_sub(way, from->way), is_long ? 0.5 : 1),
                      value[FLOW_TONE],
                      from->step + sense * steps,
                      is_long};
}

/* Whether so little happens on the way that a step may be twice as long. */
static bool is_plain(const line_end *from, const line_end *to) {
    const double most_turn = 0.035, most_tone_change = 0.03; /* in a step */
    return vec2_dot(to->turn, to->turn) < most_turn * most_turn && cursor_stray(to->at) <= 0.5 &&
           fabsf(to->tone - from->tone) < most_tone_change * (1 + to->is_long);
}

/* Appends the points after `end`, the last of which may be past the rim. `sense` is 1 or -1. A long
 * step that meets anything is taken again, as a short one. */
static burin_status follow(line_placer *placer, line_end end, int sense) {
    const double least_cosine = 0.9;
    for (bool is_long = false;;) {
        line_end next = advance(placer, &end, sense, is_long);
        bool is_out = cursor_stray(next.at) > 1;
        bool is_blocked = !is_out && (!(vec2_dot(next.way, end.way) > least_cosine) ||
                                      is_crowded(placer, next.at, next.step, closest_run, 0));
        is_long = !is_blocked && is_plain(&end, &next);
        if (next.is_long && !is_long)
            continue;
        if (is_blocked)
            return BURIN_OK;
        if (is_out || next.tone > placer->lightest)
            return ARRAY_PUSH(placer->samples->model->context, &placer->path,
                              (path_point){next.at, next.tone, .station = BURIN_NONE});
        TRY(add_station(placer, &next));
        end = next;
    }
}

/* A line that has room along most of a part takes the rank there. */
static bool has_room(const line_placer *placer, const path_point *first, const path_point *end,
                     unsigned rank) {
    int votes = 0;
    for (const path_point *point = first; point < end; point++)
        if ((point - first) % STATIONS_TO_A_SEED == 0 &&
            point->tone < placer->rule.thresholds[rank])
            votes += is_crowded(placer, point->at, 0, room[rank], rank) ? -2 : 1;
    return votes > 0;
}

static burin_status set_rank(line_placer *placer, path_point *point, unsigned rank) {
    point->threshold = (float)placer->rule.thresholds[rank];
    for (; rank > 0 && point->station != BURIN_NONE; rank--)
        TRY(point_grid_add(placer->samples->model->context, &placer->by_rank[rank], point->at.place,
                           point->station));
    return BURIN_OK;
}

static burin_status rank_parts(line_placer *placer) {
    path_point *first = placer->path.items, *last = first + placer->path.count;
    for (path_point *end; first < last; first = end) {
        bool is_light = first->tone >= placer->rule.thresholds[0];
        for (end = first + 1; end < last && (end->tone >= placer->rule.thresholds[0]) == is_light;)
            end++;
        unsigned rank = 0;
        while (is_light && rank + 1 < RANKS && has_room(placer, first, end, rank + 1))
            rank++;
        for (path_point *point = first; point < end; point++)
            TRY(set_rank(placer, point, rank));
    }
    return BURIN_OK;
}

static burin_status try_seed(line_placer *placer, cursor seed, vec2 like) {
    const sample_grid *samples = placer->samples;
    if (!(cursor_stray(seed) <= 0.5) ||
        !(placer->flow[seed.number][FLOW_TONE] < placer->lightest) ||
        is_crowded(placer, seed, 0, closest_start, 0))
        return BURIN_OK;
    TRY(context_poll(samples->model->context));
    quad value = field_at(samples, placer->flow, seed);
    vec2 way = way_of(placer, value, like);
    placer->path.count = 0;
    line_end start = {seed, way, .tone = value[FLOW_TONE]};
    TRY(add_station(placer, &start));
    TRY(follow(placer, start, -1));
    for (size_t i = 0, last = placer->path.count - 1; i < last - i; i++) {
        path_point swapped = placer->path.items[i];
        placer->path.items[i] = placer->path.items[last - i];
        placer->path.items[last - i] = swapped;
    }
    TRY(follow(placer, start, 1));
    TRY(rank_parts(placer));
    placer->line++;
    return ink_streamline(&placer->ink, &placer->path);
}

/* Goes on across the lines for as long as there is room. Were the gaps beside one line filled
 * first, the lines that follow would meet end to end, in a seam. */
static burin_status seed_beside(line_placer *placer, station from, int side) {
    int steps = (int)placer->spacing + 1;
    for (;;) {
        vec2 way = {from.way_x, from.way_y};
        cursor seed = cursor_at(placer->samples, from.sample);
        seed.place = (vec2){from.x, from.y};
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
    for (int rank = 0; rank < RANKS; rank++)
        TRY(point_grid_make(samples->model->context,
                            (vec2){samples->grid.columns, samples->grid.rows},
                            2 * (1 + room[rank]) * placer->spacing, &placer->by_rank[rank]));
    TRY(ARRAY_RESERVE(samples->model->context, &placer->stations, samples->count / 2 + 1));
    size_t next = 0;
    for (uint32_t i = 0; i < samples->count; i += SAMPLES_TO_A_SEED) {
        TRY(try_seed(placer, cursor_at(samples, i), (vec2){1, 0}));
        for (; next < placer->stations.count; next++)
            if (next % STATIONS_TO_A_SEED == 0) {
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
    for (int rank = 0; rank < RANKS; rank++)
        point_grid_clear(&placer.by_rank[rank]);
    ARRAY_FREE(&placer.stations);
    ARRAY_FREE(&placer.path);
    ARRAY_FREE(&placer.ink.stroke);
    return status;
}
