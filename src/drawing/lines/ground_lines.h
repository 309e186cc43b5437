/* Where the model enters a ground that lies above its lowest point. */
#ifndef DRAWING_LINES_GROUND_LINES_H
#define DRAWING_LINES_GROUND_LINES_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

/* Appends the visible parts to `lines`. */
burin_status add_ground_lines(const draw_model *model, segment2_array *lines);

#endif
