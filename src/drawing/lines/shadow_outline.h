/* The line round a filled shadow. */
#ifndef DRAWING_LINES_SHADOW_OUTLINE_H
#define DRAWING_LINES_SHADOW_OUTLINE_H

#include "drawing/casting/model.h"
#include "drawing/strokes/strokes.h"

/* Strokes the outlines in BURIN_LAYER_SHADOW, except where there is a line or the picture ends. */
burin_status stroke_shadow_outline(const draw_model *model, const segment2_array *lines,
                                   burin_drawing *drawing);

#endif
