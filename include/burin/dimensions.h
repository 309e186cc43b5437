/* Dimensions and centre lines, worked out from the model. */
#ifndef BURIN_DIMENSIONS_H
#define BURIN_DIMENSIONS_H

#include "drawing.h"

typedef struct burin_dimension_options {
    size_t size;
    bool inches;        /* or else millimetres, which a scene with no unit is taken to be in */
    double text_height; /* of the capitals, in picture units; 2.5 mm of paper by default */
} burin_dimension_options;
BURIN_DEFAULTS(burin_dimension_options, burin_dimension_defaults)

/* Fills BURIN_LAYER_DIMENSIONS and BURIN_LAYER_CENTRE_LINES of a drawing of `scene`: a sheet, or a
 * parallel view along an axis. They go between the model and the edge of each view's picture, and
 * what has no room there is left out with a warning. */
BURIN_API burin_status burin_drawing_dimension(burin_context *context, burin_drawing *drawing,
                                               const burin_scene *scene,
                                               const burin_dimension_options *options);

#endif
