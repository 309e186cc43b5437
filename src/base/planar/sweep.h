/* The trapezoids of one band of a planar map. */
#ifndef BASE_PLANAR_SWEEP_H
#define BASE_PLANAR_SWEEP_H

#include "base/planar.h"

typedef struct planar_band {
    int32_t top, bottom;
    ARRAY(trapezoid) trapezoids; /* `beside` counts from the band's first */
} planar_band;

burin_status planar_sweep(burin_context *context, const planar_map *map, planar_band *band);

/* In grid steps, the distance on row `y` between two segments that are not level. */
double grid_gap(const grid_segment *left, const grid_segment *right, int32_t y);

#endif
