/* What is solid in a cut. A body holds what an odd number of its loops do, so holes stay clear.
 * Bodies add up to their union, except that a cavity empties the body around it. */
#include "base/context.h"
#include "base/radix_sort.h"
#include "base/sets.h"
#include "scene/sections/cut_steps.h"
#include "scene/sections/tolerances.h"

/* A list of the loops around a place. Lists share their tails, and never change. */
typedef struct winding_list {
    uint32_t loop;
    int32_t winding;
    uint32_t rest; /* or BURIN_NONE */
    uint32_t body; /* that is solid here: BURIN_NONE, or PLANAR_UNDECIDED until it is asked for */
} winding_list;

typedef struct part_finder {
    burin_context *context;
    const cut_contours *contours;
    const planar_map *map;
    double reach;
    ARRAY(winding_list) windings;
    uint32_t *around; /* by trapezoid: its list, and later the nearest part to its left */
    uint32_t *parts;  /* disjoint sets of bodies */
    index_array scratch;
    ARRAY(keyed) contacts; /* a part, and a lower one next to it */
} part_finder;

static burin_status prepend(part_finder *job, uint32_t *list, uint32_t loop, int32_t winding) {
    TRY(ARRAY_PUSH(job->context, &job->windings,
                   (winding_list){loop, winding, *list, PLANAR_UNDECIDED}));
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
    if (inner->object != outer->object || margin < -reach)
        return false;
    if (inner->is_mixed || outer->is_mixed)
        return margin > reach;
    return (inner->area < 0) != (outer->area < 0) &&
           box_diagonal(inner->bounds) + reach < box_diagonal(outer->bounds);
}

static burin_status decide(part_finder *job, uint32_t list) {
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
    for (size_t i = 1; i < solids; i++)
        sets_unite(job->parts, held[0], held[i]);
    job->windings.items[list].body = solids > 0 ? held[0] : BURIN_NONE;
    return BURIN_OK;
}

static burin_status label_by_body(part_finder *job, uint32_t *labels) {
    const planar_map *map = job->map;
    for (size_t i = 0; i < map->count; i++) {
        const trapezoid *shape = &map->trapezoids[i];
        uint32_t list = BURIN_NONE;
        labels[i] = BURIN_NONE;
        if (shape->beside != BURIN_NONE) {
            list = job->around[shape->beside];
            labels[i] = labels[shape->beside];
            TRY(cross_segment(job, &list, &job->contours->segments.items[shape->left]));
        }
        job->around[i] = list;
        if (planar_thickness(map, i) < map->frame.sliver)
            continue;
        if (list != BURIN_NONE && job->windings.items[list].body == PLANAR_UNDECIDED)
            TRY(decide(job, list));
        labels[i] = list == BURIN_NONE ? BURIN_NONE : job->windings.items[list].body;
    }
    return BURIN_OK;
}

static burin_status label_by_part(part_finder *job, uint32_t *labels, double clearance) {
    const planar_map *map = job->map;
    for (size_t i = 0; i < map->count; i++) {
        uint32_t beside = map->trapezoids[i].beside;
        uint32_t near = beside == BURIN_NONE ? BURIN_NONE : job->around[beside];
        if (labels[i] == BURIN_NONE) {
            job->around[i] = planar_thickness(map, i) < clearance ? near : BURIN_NONE;
            continue;
        }
        uint32_t part = job->around[i] = labels[i] = sets_root(job->parts, labels[i]);
        if (near != BURIN_NONE && near != part)
            TRY(ARRAY_PUSH(job->context, &job->contacts,
                           near > part ? (keyed){near, part} : (keyed){part, near}));
    }
    return radix_sort(job->context, job->contacts.items, job->contacts.count);
}

/* Each takes the first shade that no earlier neighbour has. */
static void shade_parts(const part_finder *job, cut_part *parts) {
    const uint32_t spare_shades = 0x7FFFFFFF;
    for (size_t part = 0, next = 0; part < job->contours->bodies.count; part++) {
        uint32_t taken = 0;
        for (; next < job->contacts.count && job->contacts.items[next].key == part; next++)
            taken |= 1U << parts[job->contacts.items[next].value].shade;
        parts[part] = (cut_part){job->contours->bodies.items[part].object,
                                 (uint32_t)__builtin_ctz(~(taken & spare_shades))};
    }
}

static burin_status find_parts(part_finder *job, uint32_t *labels, scene_cut *cut) {
    size_t bodies = job->contours->bodies.count;
    TRY(ALLOCATE(job->context, job->around, job->map->count));
    TRY(ALLOCATE(job->context, job->parts, bodies));
    TRY(ALLOCATE(job->context, cut->parts, bodies));
    TRY(ARRAY_RESERVE(job->context, &job->windings, job->contours->loops.count));
    sets_init(job->parts, bodies);
    TRY(label_by_body(job, labels));
    TRY(label_by_part(job, labels, WIDEST_CLEARANCE * cut->plane.size));
    shade_parts(job, cut->parts);
    return BURIN_OK;
}

burin_status cut_find_parts(burin_context *context, const cut_contours *contours,
                            const planar_map *map, uint32_t *labels, scene_cut *cut) {
    part_finder job = {
        .context = context, .contours = contours, .map = map, .reach = cut->plane.reach};
    burin_status status = find_parts(&job, labels, cut);
    ARRAY_FREE(&job.windings);
    memory_free(job.around);
    memory_free(job.parts);
    ARRAY_FREE(&job.scratch);
    ARRAY_FREE(&job.contacts);
    return status;
}
