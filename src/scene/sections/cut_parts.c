/* What is solid in a cut. A body holds what an odd number of its loops do, so holes stay clear.
 * Bodies add up to their union, except that a cavity empties the body around it. Named objects stay
 * apart: the one with less area in the cut has what they share, so that neither can vanish. */
#include "base/context.h"
#include "base/sets.h"
#include "scene/sections/cut_steps.h"

/* A list of the loops around a place. Lists share their tails, and never change. */
typedef struct winding_list {
    uint32_t loop;
    int32_t winding;
    uint32_t rest; /* or BURIN_NONE */
    uint32_t part; /* that is solid here, or BURIN_NONE */
    double area;   /* of the trapezoids that have this list, slivers apart */
} winding_list;

typedef struct part_finder {
    burin_context *context;
    const cut_contours *contours;
    const planar_map *map;
    double reach;
    ARRAY(winding_list) windings;
    uint32_t *around; /* by trapezoid: its list */
    uint32_t *parts;  /* disjoint sets of bodies */
    double *areas;    /* by part */
    index_array scratch;
} part_finder;

static burin_status prepend(part_finder *job, uint32_t *list, uint32_t loop, int32_t winding) {
    TRY(ARRAY_PUSH(job->context, &job->windings,
                   (winding_list){loop, winding, *list, BURIN_NONE, 0}));
    *list = (uint32_t)job->windings.count - 1;
    return BURIN_OK;
}

static burin_status cross_segment(part_finder *job, uint32_t *list, const cut_segment *crossed) {
    int32_t winding = segment_falls(crossed) ? 1 : -1;
    uint32_t found = *list;
    while (found != BURIN_NONE && job->windings.items[found].loop != crossed->loop)
        found = job->windings.items[found].rest;
    if (found == BURIN_NONE)
        return prepend(job, list, crossed->loop, winding);
    bool is_wound = job->contours->loops.items[crossed->loop].is_wound;
    winding = is_wound ? winding + job->windings.items[found].winding : 0;
    uint32_t before = *list;
    *list = job->windings.items[found].rest;
    for (; before != found; before = job->windings.items[before].rest) {
        winding_list kept = job->windings.items[before];
        TRY(prepend(job, list, kept.loop, kept.winding));
    }
    return winding != 0 ? prepend(job, list, crossed->loop, winding) : BURIN_OK;
}

static double size_of(const part_finder *job, uint32_t body) {
    return box_diagonal(job->contours->bodies.items[body].bounds);
}

/* Fills `scratch` with the bodies that hold a place, largest first. */
static burin_status list_bodies(part_finder *job, uint32_t list) {
    index_array *bodies = &job->scratch;
    bodies->count = 0;
    for (; list != BURIN_NONE; list = job->windings.items[list].rest) {
        uint32_t body = job->contours->loops.items[job->windings.items[list].loop].body;
        size_t at = 0;
        while (at < bodies->count && bodies->items[at] != body)
            at++;
        if (at < bodies->count)
            bodies->items[at] = bodies->items[--bodies->count];
        else
            TRY(ARRAY_PUSH(job->context, bodies, body));
    }
    for (size_t i = 1; i < bodies->count; i++)
        for (uint32_t *at = bodies->items + i;
             at > bodies->items && size_of(job, at[-1]) < size_of(job, *at); at--) {
            uint32_t held = *at;
            *at = at[-1];
            at[-1] = held;
        }
    return BURIN_OK;
}

/* A body within another of its object is a cavity, unless both are plainly wound the same way. */
static bool is_cavity(const cut_body *inner, const cut_body *outer, double reach) {
    double margin = -vec3_largest(vec3_max(vec3_sub(outer->bounds.low, inner->bounds.low),
                                           vec3_sub(inner->bounds.high, outer->bounds.high)));
    if (inner->assembly_part != outer->assembly_part || margin < -reach)
        return false;
    if (inner->is_mixed || outer->is_mixed)
        return margin > reach;
    return (inner->area < 0) != (outer->area < 0) &&
           box_diagonal(inner->bounds) + reach < box_diagonal(outer->bounds);
}

/* Fills `scratch` with those that are solid there. */
static burin_status list_solids(part_finder *job, uint32_t list) {
    const cut_body *bodies = job->contours->bodies.items;
    TRY(list_bodies(job, list));
    uint32_t *held = job->scratch.items;
    size_t solids = 0;
    for (size_t i = 0; i < job->scratch.count; i++) {
        size_t outer = solids;
        while (outer > 0 && !is_cavity(&bodies[held[i]], &bodies[held[outer - 1]], job->reach))
            outer--;
        if (outer > 0)
            held[outer - 1] = held[--solids];
        else
            held[solids++] = held[i];
    }
    job->scratch.count = solids;
    return BURIN_OK;
}

/* In squares of the grid; 0 for a sliver. */
static double trapezoid_area(const planar_map *map, size_t index) {
    const trapezoid *shape = &map->trapezoids[index];
    if (planar_thickness(map, index) < map->frame.sliver)
        return 0;
    double middle = ((double)shape->top + shape->bottom) / 2;
    double width = grid_segment_x(&map->segments[shape->right], middle) -
                   grid_segment_x(&map->segments[shape->left], middle);
    return greater(width * (shape->bottom - shape->top), 1);
}

static burin_status list_loops(part_finder *job) {
    const planar_map *map = job->map;
    for (size_t i = 0; i < map->count; i++) {
        const trapezoid *shape = &map->trapezoids[i];
        uint32_t list = BURIN_NONE;
        if (shape->beside != BURIN_NONE) {
            list = job->around[shape->beside];
            TRY(cross_segment(job, &list, &job->contours->segments.items[shape->left]));
        }
        job->around[i] = list;
        if (list != BURIN_NONE)
            job->windings.items[list].area += trapezoid_area(map, i);
    }
    return BURIN_OK;
}

/* The next three visit a list, whose solids are in `scratch`. */
static void unite_solids(part_finder *job, winding_list *place) {
    (void)place;
    const cut_body *bodies = job->contours->bodies.items;
    const uint32_t *solids = job->scratch.items;
    for (size_t i = 1; i < job->scratch.count; i++)
        for (size_t j = 0; j < i; j++)
            if (bodies_are_one_part(&bodies[solids[i]], &bodies[solids[j]])) {
                sets_unite(job->parts, solids[i], solids[j]);
                break;
            }
}

static void measure_parts(part_finder *job, winding_list *place) {
    uint32_t *parts = job->scratch.items;
    for (size_t i = 0; i < job->scratch.count; i++) {
        parts[i] = sets_root(job->parts, parts[i]);
        size_t first = 0;
        while (parts[first] != parts[i])
            first++;
        job->areas[parts[i]] += first == i ? place->area : 0;
    }
}

static void choose_smallest(part_finder *job, winding_list *place) {
    double least = INFINITY;
    for (size_t i = 0; i < job->scratch.count; i++) {
        uint32_t part = sets_root(job->parts, job->scratch.items[i]);
        if (job->areas[part] < least || (job->areas[part] == least && part < place->part)) {
            least = job->areas[part];
            place->part = part;
        }
    }
}

static burin_status visit_lists(part_finder *job, void (*visit)(part_finder *, winding_list *)) {
    for (uint32_t list = 0; list < job->windings.count; list++)
        if (job->windings.items[list].area > 0) {
            TRY(list_solids(job, list));
            visit(job, &job->windings.items[list]);
        }
    return BURIN_OK;
}

/* A sliver goes with what is on its left. */
static void label_trapezoids(const part_finder *job, uint32_t *labels) {
    const planar_map *map = job->map;
    for (size_t i = 0; i < map->count; i++) {
        uint32_t list = job->around[i], beside = map->trapezoids[i].beside;
        if (planar_thickness(map, i) < map->frame.sliver)
            labels[i] = beside == BURIN_NONE ? BURIN_NONE : labels[beside];
        else
            labels[i] = list == BURIN_NONE ? BURIN_NONE : job->windings.items[list].part;
    }
}

static burin_status find_parts(part_finder *job, uint32_t *labels) {
    size_t bodies = job->contours->bodies.count;
    TRY(ALLOCATE(job->context, job->around, job->map->count));
    TRY(ALLOCATE(job->context, job->parts, bodies));
    TRY(ALLOCATE_ZEROED(job->context, job->areas, bodies));
    TRY(ARRAY_RESERVE(job->context, &job->windings, job->contours->loops.count));
    sets_init(job->parts, bodies);
    TRY(list_loops(job));
    TRY(visit_lists(job, unite_solids));
    TRY(visit_lists(job, measure_parts));
    TRY(visit_lists(job, choose_smallest));
    label_trapezoids(job, labels);
    return BURIN_OK;
}

burin_status cut_find_parts(burin_context *context, const cut_contours *contours,
                            const planar_map *map, double reach, uint32_t *labels) {
    part_finder job = {.context = context, .contours = contours, .map = map, .reach = reach};
    burin_status status = find_parts(&job, labels);
    ARRAY_FREE(&job.windings);
    memory_free(job.around);
    memory_free(job.parts);
    memory_free(job.areas);
    ARRAY_FREE(&job.scratch);
    return status;
}
