#include "scene/views/sun_hours.h"

#include "base/context.h"
#include "base/vector.h"

#include <string.h>

/* Cells along each side of the map of the sky. */
enum { FINEST_GRID = 256 };

static burin_status add_steps(burin_context *context, const sun_path *path, double step,
                              sun_array *suns) {
    for (int i = 0; i * step < path->minutes; i++) {
        double from = i * step, length = lesser(step, path->minutes - from);
        burin_weighted_light sun = {sun_in_sky(path, from + length / 2), length / 60};
        if (sun.toward.z > 0)
            TRY(ARRAY_PUSH(context, suns, sun));
    }
    return BURIN_OK;
}

/* In the stereographic projection, whose cells are smallest at the horizon, where shadows move
 * fastest. */
static size_t cell_of(vec3 in_sky, size_t side) {
    double half = (double)side / 2, last = (double)side - 1;
    double column = clamp(half * (1 + in_sky.x / (1 + in_sky.z)), 0, last);
    double row = clamp(half * (1 + in_sky.y / (1 + in_sky.z)), 0, last);
    return (size_t)row * side + (size_t)column;
}

/* Gives the number of cells that hold a sun. */
static size_t add_up_by_cell(const sun_array *suns, size_t side, burin_weighted_light *cells) {
    size_t used = 0;
    memset(cells, 0, side * side * sizeof *cells);
    for (const burin_weighted_light *sun = suns->items; sun < suns->items + suns->count; sun++) {
        burin_weighted_light *cell = &cells[cell_of(sun->toward, side)];
        used += cell->weight == 0;
        cell->toward = vec3_step(cell->toward, sun->toward, sun->weight);
        cell->weight += sun->weight;
    }
    return used;
}

/* From day to day the sun passes almost the same places, so a year needs few of them. */
static burin_status merge_neighbours(burin_context *context, sun_array *suns) {
    size_t side = FINEST_GRID;
    burin_weighted_light *cells;
    TRY(ALLOCATE(context, cells, side * side));
    while (add_up_by_cell(suns, side, cells) > MOST_SUNS)
        side -= side / 8;
    suns->count = 0;
    for (const burin_weighted_light *cell = cells; cell < cells + side * side; cell++)
        if (cell->weight > 0)
            suns->items[suns->count++] =
                (burin_weighted_light){vec3_unit(cell->toward), cell->weight};
    memory_free(cells);
    return BURIN_OK;
}

burin_status suns_of_path(burin_context *context, const sun_path *path, double step, bool exact,
                          sun_array *suns) {
    suns->count = 0;
    if (path->minutes / step > MOST_SUN_STEPS)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the span has over %d steps; shorten it, or give a longer --sun-step",
                    MOST_SUN_STEPS);
    TRY(add_steps(context, path, step, suns));
    if (suns->count > MOST_SUNS && !exact)
        TRY(merge_neighbours(context, suns));
    for (size_t i = 0; i < suns->count; i++)
        suns->items[i].toward = sun_in_scene(path, suns->items[i].toward);
    return BURIN_OK;
}

double suns_total_hours(const sun_array *suns) {
    double hours = 0;
    for (size_t i = 0; i < suns->count; i++)
        hours += suns->items[i].weight;
    return hours;
}
