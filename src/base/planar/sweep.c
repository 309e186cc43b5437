/* Bentley and Ottmann's sweep, stopping only on grid rows: two segments that cross change places on
 * the next row. Every test is exact, so the order is always the true one just below the row. */
#include "base/planar/sweep.h"

#include "base/context.h"
#include "base/radix_sort.h"
#include "base/sequence.h"

typedef __int128 wide;

enum { LEFT_SIDE, RIGHT_SIDE, SIDES };

/* A segment in this band. They are numbered in the order in which they start. */
typedef struct edge {
    grid_segment line;
    uint32_t segment;
    uint32_t place; /* BURIN_NONE once it has ended */
} edge;

/* A node of the order, with the gap to its right. */
typedef struct place {
    uint32_t edge;
    uint32_t open; /* the gap's trapezoid; BURIN_NONE once it is cut on this row */
} place;

typedef struct event {
    uint32_t time;        /* twice the row, and one more for an end, which waits for crossings */
    uint32_t left, right; /* the edges that cross; or the one that ends, and BURIN_NONE */
} event;

typedef struct sweep {
    burin_context *context;
    planar_band *band;
    double sliver;
    int32_t row;
    edge *edges;
    size_t edge_count;
    place *places;
    sequence order;
    ARRAY(event) heap;
    index_array cut; /* the places whose gap was cut on this row */
} sweep;

static int64_t run_of(const grid_segment *line) { return line->bottom.x - line->top.x; }
static int64_t rise_of(const grid_segment *line) { return line->bottom.y - line->top.y; }

/* Its x on `row`, times its rise. */
static int64_t scaled_x(const grid_segment *line, int32_t row) {
    return line->top.x * rise_of(line) + run_of(line) * (row - line->top.y);
}

/* How far `b` is right of `a`, times both rises. */
static wide lead_on_row(const grid_segment *a, const grid_segment *b, int32_t row) {
    return (wide)scaled_x(b, row) * rise_of(a) - (wide)scaled_x(a, row) * rise_of(b);
}

/* How much of that lead is lost with each row. */
static int64_t closing_rate(const grid_segment *a, const grid_segment *b) {
    return run_of(a) * rise_of(b) - run_of(b) * rise_of(a);
}

static double steepness_squared(const grid_segment *line) {
    double run = (double)run_of(line), rise = (double)rise_of(line);
    return rise * rise / (run * run + rise * rise);
}

double grid_gap(const grid_segment *left, const grid_segment *right, int32_t y) {
    return fabs(grid_segment_x(right, y) - grid_segment_x(left, y)) *
           sqrt(greater(steepness_squared(left), steepness_squared(right)));
}

static const grid_segment *line_at(const sweep *state, uint32_t at) {
    return &state->edges[state->places[at].edge].line;
}

static uint32_t next_of(const sweep *state, uint32_t at) { return state->order.nodes[at].next; }
static uint32_t previous_of(const sweep *state, uint32_t at) {
    return state->order.nodes[at].previous;
}

static burin_status push_event(sweep *state, event added) {
    TRY(ARRAY_PUSH(state->context, &state->heap, added));
    event *heap = state->heap.items;
    size_t at = state->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].time > added.time; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
    return BURIN_OK;
}

static event pop_event(sweep *state) {
    event *heap = state->heap.items;
    size_t count = --state->heap.count, at = 0;
    event first = heap[0], last = heap[count];
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].time < heap[child].time;
        if (heap[child].time >= last.time)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* Ends the trapezoid right of `at` on this row. */
static burin_status cut_gap(sweep *state, uint32_t at) {
    uint32_t open = state->places[at].open;
    if (open == BURIN_NONE)
        return BURIN_OK;
    state->band->trapezoids.items[open].bottom = state->row;
    state->places[at].open = BURIN_NONE;
    return ARRAY_PUSH(state->context, &state->cut, at);
}

/* For when the edge at `at` has a new right neighbour. */
static burin_status meet_neighbour(sweep *state, uint32_t at) {
    TRY(cut_gap(state, at));
    uint32_t next = next_of(state, at);
    const grid_segment *a = line_at(state, at), *b = line_at(state, next);
    int32_t last_row = a->bottom.y < b->bottom.y ? a->bottom.y : b->bottom.y;
    int64_t rate = closing_rate(a, b);
    if (rate <= 0 || lead_on_row(a, b, last_row) >= 0)
        return BURIN_OK;
    wide lead = lead_on_row(a, b, state->row);
    int32_t row = state->row + (lead > 0 ? (int32_t)((lead + rate - 1) / rate) : 0);
    return push_event(state,
                      (event){2 * (uint32_t)row, state->places[at].edge, state->places[next].edge});
}

static burin_status cross_edges(sweep *state, event crossing) {
    edge *left = &state->edges[crossing.left], *right = &state->edges[crossing.right];
    uint32_t first = left->place, second = right->place;
    if (first == BURIN_NONE || next_of(state, first) != second)
        return BURIN_OK; /* they have been parted since */
    state->places[first].edge = crossing.right;
    state->places[second].edge = crossing.left;
    left->place = second;
    right->place = first;
    TRY(cut_gap(state, first));
    TRY(meet_neighbour(state, previous_of(state, first)));
    return meet_neighbour(state, second);
}

static burin_status end_edge(sweep *state, edge *ending) {
    uint32_t at = ending->place, previous = previous_of(state, at);
    TRY(cut_gap(state, at));
    sequence_remove(&state->order, at);
    state->places[at].edge = ending->place = BURIN_NONE;
    return meet_neighbour(state, previous);
}

typedef struct search {
    const sweep *state;
    const grid_segment *line;
} search;

static bool is_left_of_line(const void *sought, uint32_t at) {
    const search *wanted = sought;
    if (at < SIDES)
        return at == LEFT_SIDE;
    const grid_segment *here = line_at(wanted->state, at);
    wide lead = lead_on_row(here, wanted->line, wanted->state->row);
    return lead != 0 ? lead > 0 : closing_rate(here, wanted->line) <= 0;
}

static bool is_left_of_x(const sweep *state, uint32_t at, int32_t x) {
    return scaled_x(line_at(state, at), state->row) < x * rise_of(line_at(state, at));
}

static bool is_left_of_start(const void *sought, uint32_t at) {
    const search *wanted = sought;
    return at == LEFT_SIDE || is_left_of_x(wanted->state, at, wanted->line->top.x);
}

static burin_status cut_along_level(sweep *state, const grid_segment *level) {
    uint32_t at = sequence_find(&state->order, is_left_of_start, &(search){state, level});
    do {
        TRY(cut_gap(state, at));
        at = next_of(state, at);
    } while (is_left_of_x(state, at, level->bottom.x));
    return BURIN_OK;
}

static burin_status start_edge(sweep *state, uint32_t number) {
    const grid_segment *line = &state->edges[number].line;
    if (rise_of(line) == 0)
        return cut_along_level(state, line);
    uint32_t previous = sequence_find(&state->order, is_left_of_line, &(search){state, line});
    sequence_insert_after(&state->order, previous, number);
    TRY(ARRAY_PUSH(state->context, &state->cut, number));
    TRY(push_event(state, (event){2 * (uint32_t)line->bottom.y + 1, number, BURIN_NONE}));
    TRY(meet_neighbour(state, previous));
    return meet_neighbour(state, number);
}

/* A sliver is cut wherever its left neighbour is, so that one label holds all along its side. */
static burin_status cut_slivers(sweep *state) {
    for (size_t i = 0; i < state->cut.count; i++) {
        uint32_t at = state->cut.items[i];
        if (state->places[at].edge == BURIN_NONE)
            continue;
        uint32_t next = next_of(state, at);
        if (state->places[next].open != BURIN_NONE &&
            grid_gap(line_at(state, next), line_at(state, next_of(state, next)), state->row) <
                state->sliver)
            TRY(cut_gap(state, next));
    }
    return BURIN_OK;
}

/* Opens the run of cut gaps that holds `at`, from its left. */
static burin_status open_gaps(sweep *state, uint32_t at) {
    place *places = state->places;
    while (at != LEFT_SIDE && places[previous_of(state, at)].open == BURIN_NONE)
        at = previous_of(state, at);
    for (; at != RIGHT_SIDE && places[at].open == BURIN_NONE; at = next_of(state, at)) {
        trapezoid opened = {.top = state->row,
                            .bottom = state->band->bottom,
                            .left = state->edges[places[at].edge].segment,
                            .right = state->edges[places[next_of(state, at)].edge].segment,
                            .beside =
                                at == LEFT_SIDE ? BURIN_NONE : places[previous_of(state, at)].open};
        places[at].open = (uint32_t)state->band->trapezoids.count;
        TRY(ARRAY_PUSH(state->context, &state->band->trapezoids, opened));
    }
    return BURIN_OK;
}

static int32_t next_event_row(const sweep *state) {
    return state->heap.count > 0 ? (int32_t)(state->heap.items[0].time / 2) : INT32_MAX;
}

static burin_status sweep_row(sweep *state, uint32_t *next_edge) {
    while (next_event_row(state) == state->row) {
        event due = pop_event(state);
        TRY(due.right == BURIN_NONE ? end_edge(state, &state->edges[due.left])
                                    : cross_edges(state, due));
    }
    while (*next_edge < state->edge_count && state->edges[*next_edge].line.top.y <= state->row)
        TRY(start_edge(state, (*next_edge)++));
    TRY(cut_slivers(state));
    for (size_t i = 0; i < state->cut.count; i++) {
        const place *cut = &state->places[state->cut.items[i]];
        if (cut->edge != BURIN_NONE && cut->open == BURIN_NONE)
            TRY(open_gaps(state, state->cut.items[i]));
    }
    state->cut.count = 0;
    return BURIN_OK;
}

static bool is_in_band(const grid_segment *line, const planar_band *band) {
    return line->top.y < band->bottom && line->bottom.y > band->top;
}

static burin_status gather_edges(sweep *state, const planar_map *map) {
    uint32_t given = (uint32_t)map->segment_count - SIDES;
    size_t count = SIDES;
    for (uint32_t i = 0; i < given; i++)
        count += is_in_band(&map->segments[i], state->band);
    keyed *starts;
    TRY(ALLOCATE(state->context, state->edges, count));
    TRY(ALLOCATE(state->context, state->places, count));
    TRY(ALLOCATE(state->context, state->order.nodes, count));
    TRY(ALLOCATE(state->context, starts, 2 * count));
    for (uint32_t side = 0; side < SIDES; side++)
        starts[state->edge_count++] = (keyed){0, given + side};
    for (uint32_t i = 0; i < given; i++)
        if (is_in_band(&map->segments[i], state->band))
            starts[state->edge_count++] = (keyed){(uint32_t)map->segments[i].top.y, i};
    radix_sort_serial(starts, starts + count, count);
    for (uint32_t i = 0; i < count; i++) {
        state->edges[i] = (edge){map->segments[starts[i].value], starts[i].value, i};
        state->places[i] = (place){i, BURIN_NONE};
    }
    memory_free(starts);
    return BURIN_OK;
}

static burin_status sweep_band(sweep *state, const planar_map *map) {
    TRY(gather_edges(state, map));
    sequence_start(&state->order, LEFT_SIDE);
    sequence_insert_after(&state->order, LEFT_SIDE, RIGHT_SIDE);
    TRY(ARRAY_PUSH(state->context, &state->cut, LEFT_SIDE));
    for (uint32_t next_edge = SIDES; state->row < state->band->bottom;) {
        TRY(context_poll(state->context));
        TRY(sweep_row(state, &next_edge));
        state->row = next_event_row(state);
        if (next_edge < state->edge_count && state->edges[next_edge].line.top.y < state->row)
            state->row = state->edges[next_edge].line.top.y;
    }
    return BURIN_OK;
}

burin_status planar_sweep(burin_context *context, const planar_map *map, planar_band *band) {
    sweep state = {.context = context,
                   .band = band,
                   .sliver = map->frame.sliver / map->frame.step,
                   .row = band->top};
    burin_status status = sweep_band(&state, map);
    memory_free(state.edges);
    memory_free(state.places);
    memory_free(state.order.nodes);
    ARRAY_FREE(&state.heap);
    ARRAY_FREE(&state.cut);
    return status;
}
