/* The lines that show a free form where it has no outline: its valleys and its sharper ridges. */
#ifndef DRAWING_FORM_FORM_LINES_H
#define DRAWING_FORM_FORM_LINES_H

#include "drawing/drawing.h"
#include "drawing/form/coarse_grid.h"

/* Whether they are asked for, and the model has a scan or a sculpt to draw them on. */
bool has_form_lines(const draw_model *model);

/* Fills BURIN_LAYER_FORM. The other lines must be there, since these keep clear of them. */
burin_status add_form_lines(const coarse_grid *coarse, burin_drawing *drawing);

#endif
