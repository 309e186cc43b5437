/* A pen's dashes, the same in every format. */
#ifndef DRAWING_STROKES_DASHES_H
#define DRAWING_STROKES_DASHES_H

#include "drawing/drawing.h"

static inline bool pen_is_dashed(const burin_pen *pen) {
    return pen->width > 0 && pen->dash > 0 && pen->gap > 0;
}

/* How far the pen's centre runs down (x) and up (y). Round caps add a width to each dash. A dot
 * lies in the middle of the way up. */
static inline vec2 pen_dash_pattern(const burin_pen *pen) {
    double down = greater(pen->dash - 1, 0);
    double between = pen->dot > 0 ? 2 * pen->gap + pen->dot : pen->gap;
    return vec2_scale((vec2){down, pen->dash + between - down}, pen->width);
}

/* A dash, a gap, and if the pen has a dot, that and another gap: as far as its centre runs. */
typedef struct dash_array {
    double lengths[4];
    int count;
} dash_array;

static inline dash_array pen_dash_array(const burin_pen *pen) {
    vec2 pattern = pen_dash_pattern(pen);
    double dot = greater(pen->dot - 1, 0) * pen->width, gap = (pattern.y - dot) / 2;
    return pen->dot > 0 ? (dash_array){{pattern.x, gap, dot, gap}, 4}
                        : (dash_array){{pattern.x, pattern.y}, 2};
}

/* Adds each dash as a stroke, stretching the pattern so that a line starts and ends with one. Too
 * many are refused before any is made. */
burin_status layer_add_dashes(burin_context *context, drawing_layer *layer,
                              const drawing_layer *strokes, const burin_pen *pen);

#endif
