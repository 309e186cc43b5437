/* How much of each pixel a drawing's paths cover, gathered a strip at a time and then inked. Paths
 * inked together do not darken where they overlap, so joins and crossings are even. */
#ifndef COMPOSE_COVERAGE_COVERAGE_H
#define COMPOSE_COVERAGE_COVERAGE_H

#include "base/pixel_line.h"
#include "burin/drawing.h"

/* From picture units to pixels. */
typedef struct placement {
    double scale;
    vec2 offset;
} placement;

static inline vec2 placed(placement where, vec2 point) {
    return vec2_step(where.offset, point, where.scale);
}

typedef struct coverage {
    placement where;
    bool smooth;
    pixel_window strip; /* whole rows of the picture */
    uint8_t *amounts;   /* by pixel, 0 to 255 */
    uint16_t *flips;    /* by pixel: see coverage_fill.c. All 0 between calls */
} coverage;

static inline size_t coverage_index(const coverage *mask, int x, int y) {
    return (size_t)(y - mask->strip.top) * (size_t)mask->strip.right + (size_t)x;
}

static inline void coverage_raise(coverage *mask, int x, int y, uint8_t amount) {
    uint8_t *held = &mask->amounts[coverage_index(mask, x, y)];
    *held = amount > *held ? amount : *held;
}

/* A round pen, in pixels. The line is solid if `gap` is 0. */
typedef struct pixel_pen {
    double width;
    double dash, gap; /* between the centres of the round ends */
    bool has_dot;     /* in the middle of each gap */
    double dot;
} pixel_pen;

void coverage_stroke(coverage *mask, const burin_path *path, pixel_pen pen);

/* Fills closed paths even-odd. They lie in `window`, as far as they are in the strip. */
void coverage_fill(coverage *mask, const burin_path *paths, size_t count, pixel_window window);

#endif
