/* The outline of a drawing, from candidates to strokes. */
#ifndef DRAWING_LINES_LINES_H
#define DRAWING_LINES_LINES_H

#include "drawing/casting/model.h"
#include "drawing/strokes/strokes.h"

/* Appends every line, some more than once. The visible ones bound all that the eye sees, so regions
 * start from them. */
burin_status find_lines(const draw_model *model, segment2_array *lines);

/* Adds the lines that bound no region, such as tangent edges. Drops doubled lines and, unless the
 * drawing is exact, noise. */
burin_status finish_lines(const draw_model *model, segment2_array *lines);

/* The same, and joins the rest into strokes. */
burin_status stroke_lines(const draw_model *model, segment2_array *lines, burin_drawing *drawing);

/* Removes overlaps, to the drawing's tolerance. */
burin_status remove_doubled_lines(const draw_model *model, segment2_array *lines);

/* How strokes are joined, at that tolerance. */
stroke_limits line_limits(const draw_model *model);

#endif
