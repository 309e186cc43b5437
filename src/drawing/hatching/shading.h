/* Hatching and lines of form, which work from one set of samples. */
#ifndef DRAWING_HATCHING_SHADING_H
#define DRAWING_HATCHING_SHADING_H

#include "drawing/casting/model.h"
#include "drawing/drawing.h"

/* Adds those that the options ask for, to a drawing that has its other lines. */
burin_status add_shading(const draw_model *model, burin_drawing *drawing);

#endif
