/* Lines that lie on the surface and mark no break in it, so they only need to be seen. */
#ifndef DRAWING_LINES_SURFACE_LINES_H
#define DRAWING_LINES_SURFACE_LINES_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

typedef struct surface_segment {
    segment3 line;
    uint32_t corner; /* of its edge, or any of the triangle that it crosses */
    line_kind kind;
    noise_risk noise;
} surface_segment;

typedef ARRAY(surface_segment) surface_segment_array;

/* Appends the visible parts to `lines`. */
burin_status add_surface_lines(const draw_model *model, const surface_segment_array *segments,
                               burin_layer layer, segment2_array *lines);

#endif
