/* Outlines from labelled trapezoids. A boundary edge is a part of a segment with a label on one
 * side only. On any row a label has as many edges arriving as leaving, so joining them along the
 * row always closes the outlines, whatever the labels are. */
#include "base/planar.h"

#include "base/context.h"
#include "base/polyline.h"
#include "base/radix_sort.h"
#include "base/sets.h"

enum { LEFT, RIGHT };

/* Lost slivers and rounding together move a corner by less than this many slivers. */
enum { TIDY_SLIVERS = 3 };

typedef struct boundary_edge {
    grid_point ends[2]; /* from, to */
    uint32_t owner;     /* a trapezoid that it bounds */
    uint32_t next;      /* BURIN_NONE once it is in a ring */
} boundary_edge;

/* The trapezoids on either side of a segment, and the row since which their labels have held. */
typedef struct segment_sides {
    uint32_t owners[2];
    int32_t since;
} segment_sides;

typedef struct tracer {
    burin_context *context;
    const planar_map *map;
    uint32_t *labels;
    uint32_t *regions; /* disjoint sets of trapezoids */
    segment_sides *sides;
    ARRAY(boundary_edge) edges;
    keyed *sorted;
    planar_ring *rings;
} tracer;

static uint32_t label_of(const tracer *state, uint32_t owner) {
    return owner == BURIN_NONE ? BURIN_NONE : state->labels[owner];
}

static burin_status end_edges(tracer *state, uint32_t segment, int32_t row) {
    segment_sides *sides = &state->sides[segment];
    int32_t since = sides->since;
    sides->since = row;
    if (since == row ||
        label_of(state, sides->owners[LEFT]) == label_of(state, sides->owners[RIGHT]))
        return BURIN_OK;
    const grid_segment *line = &state->map->segments[segment];
    grid_point ends[2] = {grid_segment_point(line, since), grid_segment_point(line, row)};
    for (int side = LEFT; side <= RIGHT; side++)
        if (label_of(state, sides->owners[side]) != BURIN_NONE)
            TRY(ARRAY_PUSH(
                state->context, &state->edges,
                (boundary_edge){{ends[side], ends[!side]}, sides->owners[side], BURIN_NONE}));
    return BURIN_OK;
}

static burin_status set_side_owner(tracer *state, uint32_t segment, int side, uint32_t owner) {
    uint32_t *owners = state->sides[segment].owners, label = state->labels[owner];
    if (label_of(state, owners[side]) != label)
        TRY(end_edges(state, segment, state->map->trapezoids[owner].top));
    for (int other = LEFT; other <= RIGHT && label != BURIN_NONE; other++)
        if (label_of(state, owners[other]) == label)
            sets_unite(state->regions, owners[other], owner);
    owners[side] = owner;
    return BURIN_OK;
}

static burin_status find_edges(tracer *state) {
    const planar_map *map = state->map;
    TRY(ALLOCATE(state->context, state->regions, map->count));
    TRY(ALLOCATE(state->context, state->sides, map->segment_count));
    sets_init(state->regions, map->count);
    for (size_t i = 0; i < map->segment_count; i++)
        state->sides[i] = (segment_sides){{BURIN_NONE, BURIN_NONE}, map->segments[i].top.y};
    for (uint32_t i = 0; i < map->count; i++) {
        if (state->labels[i] == PLANAR_UNDECIDED)
            state->labels[i] = label_of(state, map->trapezoids[i].beside);
        TRY(set_side_owner(state, map->trapezoids[i].left, RIGHT, i));
        TRY(set_side_owner(state, map->trapezoids[i].right, LEFT, i));
    }
    for (uint32_t i = 0; i < map->segment_count; i++)
        TRY(end_edges(state, i, map->segments[i].bottom.y));
    return BURIN_OK;
}

/* By label, row and x. A value is twice the edge's number, and one more for its far end. */
static burin_status sort_ends(tracer *state, size_t count) {
    TRY(ALLOCATE(state->context, state->sorted, count));
    for (uint32_t i = 0; i < count; i++)
        state->sorted[i].value = i;
    for (int pass = 0; pass < 3; pass++) {
        for (keyed *end = state->sorted; end < state->sorted + count; end++) {
            const boundary_edge *of = &state->edges.items[end->value / 2];
            grid_point at = of->ends[end->value % 2];
            end->key = pass == 2 ? state->labels[of->owner] : (uint32_t)(pass ? at.y : at.x);
        }
        TRY(radix_sort(state->context, state->sorted, count));
    }
    return BURIN_OK;
}

/* Along a row, arriving and leaving ends match like brackets. Waiting ones stack up in place. */
static burin_status link_edges(tracer *state) {
    size_t count = 2 * state->edges.count, waiting = 0;
    TRY(sort_ends(state, count));
    for (size_t i = 0; i < count; i++) {
        uint32_t end = state->sorted[i].value;
        if (waiting == 0 || state->sorted[waiting - 1].value % 2 == end % 2) {
            state->sorted[waiting++].value = end;
            continue;
        }
        uint32_t match = state->sorted[--waiting].value;
        state->edges.items[(end % 2 ? end : match) / 2].next = (end % 2 ? match : end) / 2;
    }
    return BURIN_OK;
}

static burin_status follow_ring(tracer *state, uint32_t start, planar_outlines *outlines) {
    boundary_edge *edges = state->edges.items;
    uint32_t owner = edges[start].owner;
    size_t first = outlines->points.count;
    for (boundary_edge *at = &edges[start]; at->next != BURIN_NONE;) {
        TRY(ARRAY_RESERVE(state->context, &outlines->points, outlines->points.count + 3));
        for (int end = 0; end < 2; end++)
            outlines->points.items[outlines->points.count++] =
                planar_point(state->map, at->ends[end]);
        sets_unite(state->regions, owner, at->owner);
        boundary_edge *next = &edges[at->next];
        at->next = BURIN_NONE;
        at = next;
    }
    vec2 *points = outlines->points.items + first;
    size_t count =
        ring_tidy(points, outlines->points.count - first, TIDY_SLIVERS * state->map->frame.sliver);
    outlines->points.count = first;
    if (count == 0)
        return BURIN_OK;
    points[count++] = points[0];
    outlines->points.count += count;
    return ARRAY_PUSH(state->context, &outlines->rings,
                      (planar_ring){first, count, state->labels[owner], owner});
}

static burin_status group_rings(tracer *state, planar_outlines *outlines) {
    size_t count = outlines->rings.count;
    keyed *order = state->sorted; /* there are more ends than rings */
    TRY(ALLOCATE(state->context, state->rings, count));
    for (uint32_t i = 0; i < count; i++) {
        state->rings[i] = outlines->rings.items[i];
        state->rings[i].region = sets_root(state->regions, state->rings[i].region);
        order[i] = (keyed){state->rings[i].region, i};
    }
    TRY(radix_sort(state->context, order, count));
    for (size_t i = 0; i < count; i++)
        order[i].key = state->rings[order[i].value].label;
    TRY(radix_sort(state->context, order, count));
    for (size_t i = 0; i < count; i++)
        outlines->rings.items[i] = state->rings[order[i].value];
    return BURIN_OK;
}

static burin_status trace(tracer *state, planar_outlines *outlines) {
    TRY(find_edges(state));
    TRY(link_edges(state));
    for (uint32_t i = 0; i < state->edges.count; i++)
        if (state->edges.items[i].next != BURIN_NONE)
            TRY(follow_ring(state, i, outlines));
    return group_rings(state, outlines);
}

burin_status planar_trace(burin_context *context, const planar_map *map, uint32_t *labels,
                          planar_outlines *outlines) {
    tracer state = {.context = context, .map = map, .labels = labels};
    burin_status status = trace(&state, outlines);
    memory_free(state.regions);
    memory_free(state.sides);
    ARRAY_FREE(&state.edges);
    memory_free(state.sorted);
    memory_free(state.rings);
    return status;
}

void planar_outlines_free(planar_outlines *outlines) {
    ARRAY_FREE(&outlines->rings);
    ARRAY_FREE(&outlines->points);
}
