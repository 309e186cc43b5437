/* A pen's dashes, the same in every format. */
#ifndef DRAWING_STROKES_DASHES_H
#define DRAWING_STROKES_DASHES_H

#include "drawing/drawing.h"

static inline bool pen_is_dashed(const burin_pen *pen) {
    return pen->width > 0 && pen->dash > 0 && pen->gap > 0;
}

/* How far the pen's centre runs down (x) and up (y). Round caps add a width to each dash. */
static inline vec2 pen_dash_pattern(const burin_pen *pen) {
    double down = greater(pen->dash - 1, 0);
    return vec2_scale((vec2){down, pen->dash + pen->gap - down}, pen->width);
}

/* Adds each dash as a stroke, stretching the pattern so that a line starts and ends with one. Too
 * many are refused before any is made. */
burin_status layer_add_dashes(burin_context *context, drawing_layer *layer,
                              const drawing_layer *strokes, const burin_pen *pen);

#endif
