/* Slivers that cross, as hair does, cut a picture into a great many short borders and small
 * trapezoids. The casts for those repay trees of their own: see tree_slices.h. */
#ifndef DRAWING_CASTING_SLICED_MODEL_H
#define DRAWING_CASTING_SLICED_MODEL_H

#include "drawing/casting/model.h"

/* Starts as a copy of a model, and zeros. */
typedef struct sliced_model {
    draw_model model;
    mesh_tree for_eye, for_light;
} sliced_model;

/* Whether faces cross each other so often in the picture that each has many visible lines. */
bool lines_are_tangled(const draw_model *model, size_t line_count);

/* Gives the model such trees if it has many lines to a triangle. Clear it after a failure too. */
burin_status slice_if_tangled(sliced_model *sliced, size_t line_count);
void sliced_model_clear(sliced_model *sliced);

#endif
