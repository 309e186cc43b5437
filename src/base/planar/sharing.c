/* Each end and crossing cuts the trapezoids beside it, so among dense lines most are low ones that
 * open into the one above. */
#include "base/planar.h"

#include "base/context.h"
#include "base/radix_sort.h"

#include <string.h>

typedef struct sharing {
    const planar_map *map;
    uint32_t *sources;
    uint32_t (*latest)[2]; /* by segment: the last trapezoids that had it as left and right side */
    ARRAY(keyed) levels;   /* the rows of level segments, which are no trapezoid's sides */
} sharing;

static burin_status list_levels(burin_context *context, sharing *job) {
    const planar_map *map = job->map;
    for (const grid_segment *line = map->segments; line < map->segments + map->segment_count;
         line++)
        if (line->top.y == line->bottom.y)
            TRY(ARRAY_PUSH(context, &job->levels, (keyed){(uint32_t)line->top.y, 0}));
    return radix_sort(context, job->levels.items, job->levels.count);
}

/* In grid steps. */
static double opening_between(const planar_map *map, const trapezoid *upper,
                              const trapezoid *lower) {
    const grid_segment *lines = map->segments;
    return lesser(grid_segment_x(&lines[upper->right], lower->top),
                  grid_segment_x(&lines[lower->right], lower->top)) -
           greater(grid_segment_x(&lines[upper->left], lower->top),
                   grid_segment_x(&lines[lower->left], lower->top));
}

static uint32_t source_from_above(const sharing *job, uint32_t index, double reach) {
    const planar_map *map = job->map;
    const trapezoid *own = &map->trapezoids[index];
    const uint32_t uppers[] = {job->latest[own->left][0], job->latest[own->right][1]};
    for (size_t i = 0; i < COUNT_OF(uppers); i++) {
        if (uppers[i] == BURIN_NONE || map->trapezoids[uppers[i]].bottom != own->top)
            continue;
        uint32_t source = job->sources[uppers[i]];
        if ((own->bottom - map->trapezoids[source].bottom) * map->frame.step <= reach &&
            opening_between(map, &map->trapezoids[uppers[i]], own) * map->frame.step >
                map->frame.gap)
            return source;
    }
    return index;
}

static burin_status share(burin_context *context, sharing *job, double reach) {
    const planar_map *map = job->map;
    TRY(list_levels(context, job));
    TRY(ALLOCATE(context, job->latest, map->segment_count));
    memset(job->latest, 0xFF, map->segment_count * sizeof *job->latest);
    size_t level = 0;
    for (uint32_t i = 0; i < map->count; i++) {
        if (job->sources[i] == PLANAR_UNDECIDED)
            continue;
        const trapezoid *own = &map->trapezoids[i];
        while (level < job->levels.count && job->levels.items[level].key < (uint32_t)own->top)
            level++;
        if (level == job->levels.count || job->levels.items[level].key > (uint32_t)own->top)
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
