/* From loose segments to as few polylines as can draw them. */
#ifndef DRAWING_STROKES_STROKES_H
#define DRAWING_STROKES_STROKES_H

#include "base/polyline.h"
#include "drawing/strokes/segment2.h"

typedef struct stroke_limits {
    double reach;     /* ends this close meet; above 0 */
    double tolerance; /* how far a stroke may move when it is simplified */
    double shortest;  /* a shorter stroke is dropped */
} stroke_limits;

/* Appends each stroke to its segments' layer, one of BURIN_LAYER_COUNT. */
burin_status join_strokes(burin_context *context, const segment2_array *segments,
                          stroke_limits limits, drawing_layer *layers);

/* The same with no joining: each segment is a stroke. */
burin_status add_separate_strokes(burin_context *context, const segment2_array *segments,
                                  drawing_layer *layers);

#endif
