/* The filled layers. `lines` are the drawing's, before any are dropped for looks. */
#ifndef DRAWING_REGIONS_REGIONS_H
#define DRAWING_REGIONS_REGIONS_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

/* Fills BURIN_LAYER_SHADOW. */
burin_status fill_shadow(const draw_model *model, const segment2_array *lines,
                         burin_drawing *drawing);

/* Fills BURIN_LAYER_FACES: with the visible surface, or with whole faces from far to near. */
burin_status fill_faces(const draw_model *model, const segment2_array *lines,
                        burin_drawing *drawing);
burin_status paint_faces(const draw_model *model, burin_drawing *drawing);

#endif
