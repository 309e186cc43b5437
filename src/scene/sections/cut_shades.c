/* Gives the parts of a cut their shades, by greedy colouring of the graph of neighbours. */
#include "base/context.h"
#include "base/radix_sort.h"
#include "scene/sections/cut_steps.h"
#include "scene/sections/tolerances.h"

#include <string.h>

/* A clearance is seldom cut into more trapezoids side by side. */
enum { MOST_STEPS = 8 };

typedef struct shader {
    burin_context *context;
    const planar_map *map;
    const uint32_t *labels;
    double clearance;
    uint32_t *near;        /* by trapezoid: its part, or the one across a clearance to its left */
    uint32_t *on_right;    /* by segment: the latest trapezoid there */
    ARRAY(keyed) contacts; /* a part, and a lower one next to it */
} shader;

static burin_status add_contact(shader *job, uint32_t one, uint32_t other) {
    if (one == other || one == BURIN_NONE || other == BURIN_NONE)
        return BURIN_OK;
    return ARRAY_PUSH(job->context, &job->contacts,
                      one > other ? (keyed){one, other} : (keyed){other, one});
}

/* A small part may lie along one tall trapezoid, which began before it and so never looked back. */
static uint32_t part_to_right(const shader *job, uint32_t start) {
    const trapezoid *shapes = job->map->trapezoids;
    for (uint32_t step = 0, at = start; step < MOST_STEPS; step++) {
        at = job->on_right[shapes[at].right];
        if (at == BURIN_NONE || shapes[at].bottom <= shapes[start].top)
            break;
        if (job->labels[at] != BURIN_NONE && job->labels[at] != job->near[start])
            return job->labels[at];
        if (planar_thickness(job->map, at) >= job->clearance)
            break;
    }
    return BURIN_NONE;
}

static burin_status find_contacts(shader *job) {
    const planar_map *map = job->map;
    TRY(ALLOCATE(job->context, job->near, map->count));
    TRY(ALLOCATE(job->context, job->on_right, map->segment_count));
    memset(job->on_right, 0xFF, map->segment_count * sizeof *job->on_right);
    for (uint32_t i = 0; i < map->count; i++) {
        uint32_t beside = map->trapezoids[i].beside, own = job->labels[i];
        uint32_t left = beside == BURIN_NONE ? BURIN_NONE : job->near[beside];
        job->near[i] = own == BURIN_NONE && planar_thickness(map, i) < job->clearance ? left : own;
        job->on_right[map->trapezoids[i].left] = i;
        TRY(add_contact(job, own, left));
        if (job->near[i] != BURIN_NONE)
            TRY(add_contact(job, job->near[i], part_to_right(job, i)));
    }
    return radix_sort(job->context, job->contacts.items, job->contacts.count);
}

/* The shades that other objects have next to any part of one, whose contacts start at `first`. */
static uint32_t shades_beside_object(const shader *job, const cut_part *parts, uint32_t object,
                                     size_t first) {
    const keyed *contacts = job->contacts.items;
    uint32_t taken = 0;
    for (size_t i = first; i < job->contacts.count && parts[contacts[i].key].object == object; i++)
        if (parts[contacts[i].value].object != object)
            taken |= 1U << parts[contacts[i].value].shade;
    return taken;
}

/* Each takes the first shade that no earlier neighbour has. The parts of an object follow each
 * other, and have one shade unless they are neighbours themselves. */
static void choose_shades(const shader *job, cut_part *parts, size_t count) {
    const uint32_t spare_shades = 0x7FFFFFFF;
    uint32_t beside_object = 0;
    for (size_t part = 0, next = 0; part < count; part++) {
        if (part == 0 || parts[part].object != parts[part - 1].object)
            beside_object = shades_beside_object(job, parts, parts[part].object, next);
        uint32_t taken = beside_object;
        for (; next < job->contacts.count && job->contacts.items[next].key == part; next++)
            taken |= 1U << parts[job->contacts.items[next].value].shade;
        parts[part].shade = (uint32_t)__builtin_ctz(~(taken & spare_shades));
    }
}

burin_status cut_shade_parts(burin_context *context, const cut_contours *contours,
                             const planar_map *map, const uint32_t *labels, scene_cut *cut) {
    TRY(ALLOCATE(context, cut->parts, contours->bodies.count));
    for (size_t i = 0; i < contours->bodies.count; i++)
        cut->parts[i] = (cut_part){.object = contours->bodies.items[i].object};
    shader job = {.context = context,
                  .map = map,
                  .labels = labels,
                  .clearance = WIDEST_CLEARANCE * cut->plane.size};
    burin_status status = find_contacts(&job);
    if (status == BURIN_OK)
        choose_shades(&job, cut->parts, contours->bodies.count);
    memory_free(job.near);
    memory_free(job.on_right);
    ARRAY_FREE(&job.contacts);
    return status;
}
