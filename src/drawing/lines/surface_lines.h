/* Lines that lie on the surface and mark no break in it, so they only need to be seen. */
#ifndef DRAWING_LINES_SURFACE_LINES_H
#define DRAWING_LINES_SURFACE_LINES_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

typedef struct surface_segment {
    segment3 line;
    uint32_t triangle; /* that it lies in */
} surface_segment;

typedef ARRAY(surface_segment) surface_segment_array;

/* Appends the visible parts to `lines`, for stroke_lines to join where their ends meet. LINE_FORM
 * goes to the layer of form, where short scraps are dropped, and any other kind to the tangents. */
burin_status add_surface_lines(const draw_model *model, const surface_segment_array *segments,
                               line_kind kind, segment2_array *lines);

#endif
