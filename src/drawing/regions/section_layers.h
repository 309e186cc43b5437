/* The cut faces of a section, and their hatching. */
#ifndef DRAWING_REGIONS_SECTION_LAYERS_H
#define DRAWING_REGIONS_SECTION_LAYERS_H

#include "drawing/casting/model.h"
#include "drawing/drawing.h"

/* Fills BURIN_LAYER_SECTION and BURIN_LAYER_SECTION_HATCH, for a model that has a cut. */
burin_status section_add_layers(const draw_model *model, burin_drawing *drawing);

#endif
