/* What shows the shape inside the outlines: lines of form, and hatching. */
#ifndef DRAWING_HATCHING_SHADING_H
#define DRAWING_HATCHING_SHADING_H

#include "base/parallel.h"
#include "drawing/casting/model.h"
#include "drawing/drawing.h"

/* `add_lines` adds all the other layers. It is run from here so that streamlines, which one thread
 * must place in turn, can be placed beside it. */
burin_status add_shading(const draw_model *model, serial_task add_lines, burin_drawing *drawing);

#endif
