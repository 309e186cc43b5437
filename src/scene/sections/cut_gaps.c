/* A shaft that is faceted differently from its bore overlaps it here and leaves a gap there. Such a
 * gap is closed, and pointed at both ends, so all its sides run nearly one way. A true clearance
 * goes right round, or has blunt ends. */
#include "base/context.h"
#include "base/sets.h"
#include "scene/sections/cut_steps.h"
#include "scene/sections/tolerances.h"

#include <string.h>

/* Empty trapezoids that are connected. */
typedef struct gap {
    vec2 way;      /* of its first side; zero before that */
    uint32_t part; /* one beside it */
    bool is_between_parts, is_real;
} gap;

typedef struct gap_closer {
    const cut_contours *contours;
    const planar_map *map;
    uint32_t *labels;
    double widest;
    uint32_t *sets;
    uint32_t (*latest)[2]; /* by segment: the empty trapezoid on its right, and on its left */
    gap *gaps;             /* at a set's root */
} gap_closer;

/* One that follows another down the same side of a segment continues it. */
static void connect_gaps(const gap_closer *job) {
    const trapezoid *shapes = job->map->trapezoids;
    sets_init(job->sets, job->map->count);
    memset(job->latest, 0xFF, job->map->segment_count * sizeof *job->latest);
    for (uint32_t i = 0; i < job->map->count; i++)
        for (int side = 0; side < 2 && job->labels[i] == BURIN_NONE; side++) {
            uint32_t *above = &job->latest[side ? shapes[i].right : shapes[i].left][side];
            if (*above != BURIN_NONE && shapes[*above].bottom == shapes[i].top)
                sets_unite(job->sets, *above, i);
            *above = i;
        }
}

static void measure_gap(const gap_closer *job, uint32_t index, gap *whole) {
    const trapezoid *shape = &job->map->trapezoids[index];
    size_t count = job->contours->segments.count;
    whole->is_real |= shape->left >= count || shape->right >= count;
    if (whole->is_real)
        return;
    const cut_body *bodies[2];
    for (int side = 0; side < 2; side++) {
        const cut_segment *cut = &job->contours->segments.items[side ? shape->right : shape->left];
        vec2 way = vec2_unit(vec2_sub(cut->ends[1], cut->ends[0]));
        whole->way = vec2_length(whole->way) > 0 ? whole->way : way;
        whole->is_real |= fabs(vec2_cross(way, whole->way)) > FACET_GAP_SINE;
        bodies[side] = &job->contours->bodies.items[cut->body];
    }
    if (bodies_are_one_part(bodies[0], bodies[1]) || job->labels[shape->beside] == BURIN_NONE)
        return;
    whole->is_real |= planar_thickness(job->map, index) > job->widest;
    whole->is_between_parts = true;
    whole->part = job->labels[shape->beside];
}

static void close_gaps(const gap_closer *job) {
    connect_gaps(job);
    for (uint32_t i = 0; i < job->map->count; i++)
        if (job->labels[i] == BURIN_NONE)
            measure_gap(job, i, &job->gaps[sets_root(job->sets, i)]);
    for (uint32_t i = 0; i < job->map->count; i++) {
        const gap *whole = &job->gaps[sets_root(job->sets, i)];
        if (whole->is_between_parts && !whole->is_real)
            job->labels[i] = whole->part;
    }
}

burin_status cut_close_facet_gaps(burin_context *context, const cut_contours *contours,
                                  const planar_map *map, double size, uint32_t *labels) {
    gap_closer job = {.contours = contours, .map = map, .widest = WIDEST_FACET_GAP * size};
    job.labels = labels;
    burin_status status = ALLOCATE(context, job.sets, map->count);
    if (status == BURIN_OK)
        status = ALLOCATE(context, job.latest, map->segment_count);
    if (status == BURIN_OK)
        status = ALLOCATE_ZEROED(context, job.gaps, map->count);
    if (status == BURIN_OK)
        close_gaps(&job);
    memory_free(job.sets);
    memory_free(job.latest);
    memory_free(job.gaps);
    return status;
}
