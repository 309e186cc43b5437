/* The layer of tangent edges. */
#ifndef DRAWING_LINES_TANGENT_LINES_H
#define DRAWING_LINES_TANGENT_LINES_H

#include "base/parallel.h"
#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

/* Appends those that the options ask for and the eye sees, to the drawing's other lines. First runs
 * `before`, which may change those, while another thread looks for fillets. */
burin_status add_tangent_lines(const draw_model *model, serial_task before, segment2_array *lines);

#endif
