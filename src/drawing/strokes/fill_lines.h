/* Parallel lines across flat outlines. */
#ifndef DRAWING_STROKES_FILL_LINES_H
#define DRAWING_STROKES_FILL_LINES_H

#include "drawing/drawing.h"

typedef struct ruling {
    vec2 through; /* a point on one of the lines */
    double angle; /* rising to the right */
    double spacing;
} ruling;

/* Adds the lines inside `count` closed paths, even-odd, to a layer that does not hold those. */
burin_status layer_add_fill_lines(burin_context *context, drawing_layer *layer,
                                  const burin_path *outlines, size_t count, ruling lines);

#endif
