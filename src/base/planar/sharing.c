/* Each end and crossing cuts the trapezoids beside it, so among dense lines most are low ones that
 * open into the one above. */
#include "base/planar.h"

#include "base/context.h"
#include "base/interval.h"
#include "base/radix_sort.h"

#include <stdlib.h>
#include <string.h>

typedef struct sharing {
    const planar_map *map;
    uint32_t *sources;
    uint32_t (*latest)[2]; /* by segment: the last trapezoids that had it as left and right side */
    /* The first and last rows of segments that may span an opening in one row. */
    ARRAY(keyed) levels;
} sharing;

static burin_status list_levels(burin_context *context, sharing *job) {
    const planar_map *map = job->map;
    for (const grid_segment *line = map->segments; line < map->segments + map->segment_count;
         line++)
        if (abs(line->bottom.x - line->top.x) * map->frame.step >
            (line->bottom.y - line->top.y) * map->frame.gap)
            TRY(ARRAY_PUSH(context, &job->levels,
                           (keyed){(uint32_t)line->top.y, (uint32_t)line->bottom.y}));
    return radix_sort(context, job->levels.items, job->levels.count);
}

static interval width_on(const planar_map *map, const trapezoid *shape, int32_t row) {
    return (interval){grid_segment_x(&map->segments[shape->left], row) * map->frame.step,
                      grid_segment_x(&map->segments[shape->right], row) * map->frame.step};
}

/* Through more than a gap, and through most of its own top. */
static bool opens_into(const planar_map *map, const trapezoid *lower, const trapezoid *upper) {
    interval ours = width_on(map, lower, lower->top), theirs = width_on(map, upper, lower->top);
    return lesser(ours.to, theirs.to) - greater(ours.from, theirs.from) >
           greater(map->frame.gap, (ours.to - ours.from) / 2);
}

/* The point inside a source of one row may not be, if that row is inside out. */
static uint32_t source_from_above(const sharing *job, uint32_t index, double reach) {
    const planar_map *map = job->map;
    const trapezoid *own = &map->trapezoids[index];
    const uint32_t uppers[] = {job->latest[own->left][0], job->latest[own->right][1]};
    for (size_t i = 0; i < COUNT_OF(uppers); i++) {
        if (uppers[i] == BURIN_NONE || map->trapezoids[uppers[i]].bottom != own->top)
            continue;
        const trapezoid *source = &map->trapezoids[job->sources[uppers[i]]];
        if (source->bottom - source->top > 1 &&
            (own->bottom - source->bottom) * map->frame.step <= reach &&
            opens_into(map, own, &map->trapezoids[uppers[i]]))
            return job->sources[uppers[i]];
    }
    return index;
}

static burin_status share(burin_context *context, sharing *job, double reach) {
    const planar_map *map = job->map;
    TRY(list_levels(context, job));
    TRY(ALLOCATE(context, job->latest, map->segment_count));
    memset(job->latest, 0xFF, map->segment_count * sizeof *job->latest);
    const keyed *levels = job->levels.items;
    size_t level = 0;
    for (uint32_t i = 0; i < map->count; i++) {
        if (job->sources[i] == PLANAR_UNDECIDED)
            continue;
        const trapezoid *own = &map->trapezoids[i];
        while (level < job->levels.count && levels[level].value < (uint32_t)own->top)
            level++;
        if (level == job->levels.count || levels[level].key > (uint32_t)own->top)
            job->sources[i] = source_from_above(job, i, reach);
        job->latest[own->left][0] = job->latest[own->right][1] = i;
    }
    return BURIN_OK;
}

burin_status planar_share_labels(burin_context *context, const planar_map *map, double reach,
                                 uint32_t *sources) {
    sharing job = {.map = map, .sources = sources};
    burin_status status = share(context, &job, reach);
    memory_free(job.latest);
    ARRAY_FREE(&job.levels);
    return status;
}
