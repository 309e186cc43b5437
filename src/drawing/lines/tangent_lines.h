/* The layer of tangent edges. */
#ifndef DRAWING_LINES_TANGENT_LINES_H
#define DRAWING_LINES_TANGENT_LINES_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

/* Appends those that the options ask for and the eye sees, to the drawing's other lines. */
burin_status add_tangent_lines(const draw_model *model, segment2_array *lines);

#endif
