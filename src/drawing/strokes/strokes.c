/* At each joint the ends are paired, straightest first, which leaves at most one unpaired. Loops
 * are then spliced into the strokes that they touch. By Euler's count no fewer strokes would do. */
#include "drawing/strokes/strokes.h"

#include "base/context.h"
#include "base/radix_sort.h"
#include "base/sets.h"
#include "drawing/strokes/ends.h"

/* An end is compared with this many others at most, for the apex of a huge triangle fan. */
enum { PAIRING_WINDOW = 8 };

typedef struct stroke_graph {
    burin_context *context;
    const segment2_array *segments;
    stroke_limits limits;
    uint32_t *joints; /* by end */
    keyed *ends;      /* sorted by joint; without segments that shrank to a point */
    size_t end_count;
    uint32_t *partners; /* by end: where its stroke goes on, or BURIN_NONE */
    uint32_t *strokes;  /* sets of segments */
    bool *is_open;      /* by a set's root; later by segment, for "traced" */
    point_array points;
} stroke_graph;

static burin_status group_ends(stroke_graph *graph) {
    for (uint32_t end = 0; end < 2 * graph->segments->count; end++) {
        graph->partners[end] = BURIN_NONE;
        if (graph->joints[end] != graph->joints[end ^ 1])
            graph->ends[graph->end_count++] = (keyed){graph->joints[end], end};
    }
    return radix_sort(graph->context, graph->ends, graph->end_count);
}

static void swap_ends(keyed *ends, size_t i, size_t j) {
    keyed first = ends[i];
    ends[i] = ends[j];
    ends[j] = first;
}

static void bring_straightest_pair_forward(const stroke_graph *graph, keyed *ends, size_t count) {
    size_t first = 0, second = 1;
    double straightest = INFINITY;
    for (size_t j = 1; j < count && j < PAIRING_WINDOW; j++)
        for (size_t i = 0; i < j; i++) {
            double cosine = vec2_dot(end_heading(graph->segments->items, ends[i].value),
                                     end_heading(graph->segments->items, ends[j].value));
            if (cosine < straightest) {
                straightest = cosine;
                first = i;
                second = j;
            }
        }
    swap_ends(ends, 0, first);
    swap_ends(ends, 1, second);
}

static void link_ends(const stroke_graph *graph, uint32_t end, uint32_t other) {
    if (end != BURIN_NONE)
        graph->partners[end] = other;
    if (other != BURIN_NONE)
        graph->partners[other] = end;
}

static void pair_joint(const stroke_graph *graph, keyed *ends, size_t count) {
    for (; count >= 2; ends += 2, count -= 2) {
        if (count > 2)
            bring_straightest_pair_forward(graph, ends, count);
        link_ends(graph, ends[0].value, ends[1].value);
        sets_unite(graph->strokes, ends[0].value / 2, ends[1].value / 2);
    }
}

/* Swapping partners between a loop and another stroke makes them one. */
static void splice_joint(const stroke_graph *graph, keyed *ends, size_t count) {
    uint32_t anchor = ends[0].value;
    for (size_t i = 2; i < count; i += 2) {
        uint32_t end = ends[i].value;
        uint32_t ours = sets_root(graph->strokes, anchor / 2);
        uint32_t theirs = sets_root(graph->strokes, end / 2);
        if (ours == theirs || (graph->is_open[ours] && graph->is_open[theirs]))
            continue;
        uint32_t our_partner = graph->partners[anchor], their_partner = graph->partners[end];
        link_ends(graph, anchor, end);
        link_ends(graph, our_partner, their_partner);
        sets_unite(graph->strokes, ours, theirs);
        graph->is_open[ours] = graph->is_open[theirs] =
            graph->is_open[ours] || graph->is_open[theirs];
    }
}

static void for_each_joint(const stroke_graph *graph,
                           void (*visit)(const stroke_graph *, keyed *, size_t)) {
    for (size_t first = 0, end = 0; first < graph->end_count; first = end) {
        while (end < graph->end_count && graph->ends[end].key == graph->ends[first].key)
            end++;
        visit(graph, graph->ends + first, end - first);
    }
}

/* Simplifying keeps some of a stroke's points, in order. Where that makes one segment of several,
 * it takes the source of the longest. */
static burin_status keep_sources(const stroke_graph *graph, uint32_t start, drawing_layer *layer) {
    const segment2 *segments = graph->segments->items, *longest = NULL;
    const burin_path *path = &layer->paths.items[layer->paths.count - 1];
    double most = 0;
    size_t index = 0;
    uint32_t end = start;
    for (size_t left = graph->points.count - 1; left > 0; left--, end = graph->partners[end ^ 1]) {
        vec2 run = vec2_sub(segments[end / 2].b, segments[end / 2].a);
        if (!longest || vec2_dot(run, run) > most) {
            longest = &segments[end / 2];
            most = vec2_dot(run, run);
        }
        if (left == 1 ||
            (index + 2 < path->count &&
             vec2_equal(end_place(segments, graph->joints[end ^ 1]), path->points[index + 1]))) {
            TRY(layer_set_source(graph->context, layer, index++, longest->source));
            longest = NULL;
        }
    }
    return BURIN_OK;
}

static burin_status trace(stroke_graph *graph, uint32_t start, drawing_layer *layers) {
    const segment2 *segments = graph->segments->items;
    bool *traced = graph->is_open, has_sources = false;
    point_array *points = &graph->points;
    points->count = 0;
    TRY(ARRAY_PUSH(graph->context, points, end_place(segments, graph->joints[start])));
    for (uint32_t end = start; end != BURIN_NONE && !traced[end / 2];
         end = graph->partners[end ^ 1]) {
        traced[end / 2] = true;
        has_sources |= segments[end / 2].source.kind != LINE_NONE;
        TRY(ARRAY_PUSH(graph->context, points, end_place(segments, graph->joints[end ^ 1])));
    }
    burin_path path = {.points = points->items, .object = segments[start / 2].object};
    path.count = simplify_polyline(points->items, points->count, graph->limits.tolerance);
    if (!(polyline_length(path.points, path.count) > graph->limits.shortest))
        return BURIN_OK;
    drawing_layer *layer = &layers[segments[start / 2].layer];
    TRY(layer_add_path(graph->context, layer, path));
    return has_sources ? keep_sources(graph, start, layer) : BURIN_OK;
}

/* Open strokes from an end, then loops from anywhere. */
static burin_status trace_all(stroke_graph *graph, drawing_layer *layers) {
    bool *traced = memset(graph->is_open, 0, graph->segments->count * sizeof *traced);
    for (int loops = 0; loops < 2; loops++)
        for (size_t i = 0; i < graph->end_count; i++) {
            uint32_t end = graph->ends[i].value;
            if (!traced[end / 2] && (loops || graph->partners[end] == BURIN_NONE))
                TRY(trace(graph, end, layers));
        }
    return BURIN_OK;
}

static burin_status join(stroke_graph *graph, drawing_layer *layers) {
    burin_context *context = graph->context;
    size_t count = graph->segments->count;
    TRY(find_joints(context, graph->segments, graph->limits.reach, true, &graph->joints));
    TRY(ALLOCATE(context, graph->ends, 2 * count));
    TRY(ALLOCATE(context, graph->partners, 2 * count));
    TRY(ALLOCATE(context, graph->strokes, count));
    TRY(ALLOCATE_ZEROED(context, graph->is_open, count));
    sets_init(graph->strokes, count);
    TRY(group_ends(graph));
    for_each_joint(graph, pair_joint);
    for (uint32_t end = 0; end < 2 * count; end++)
        if (graph->partners[end] == BURIN_NONE)
            graph->is_open[sets_root(graph->strokes, end / 2)] = true;
    for_each_joint(graph, splice_joint);
    return trace_all(graph, layers);
}

burin_status join_strokes(burin_context *context, const segment2_array *segments,
                          stroke_limits limits, drawing_layer *layers) {
    stroke_graph graph = {.context = context, .segments = segments, .limits = limits};
    burin_status status = join(&graph, layers);
    memory_free(graph.joints);
    memory_free(graph.ends);
    memory_free(graph.partners);
    memory_free(graph.strokes);
    memory_free(graph.is_open);
    ARRAY_FREE(&graph.points);
    return status;
}

burin_status add_separate_strokes(burin_context *context, const segment2_array *segments,
                                  drawing_layer *layers) {
    for (size_t i = 0; i < segments->count; i++) {
        const segment2 *line = &segments->items[i];
        burin_path path = {
            .points = (vec2[]){line->a, line->b}, .count = 2, .object = line->object};
        TRY(layer_add_path(context, &layers[line->layer], path));
        TRY(layer_set_source(context, &layers[line->layer], 0, line->source));
    }
    return BURIN_OK;
}
