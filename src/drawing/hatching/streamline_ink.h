/* From a streamline to strokes: its dark parts, ended just where the surface ends. */
#ifndef DRAWING_HATCHING_STREAMLINE_INK_H
#define DRAWING_HATCHING_STREAMLINE_INK_H

#include "drawing/form/fields.h"

typedef struct path_point {
    cursor at;
    float tone, threshold; /* it is inked if the first is below the second */
    uint32_t station;      /* for the one who places the lines */
} path_point;

typedef ARRAY(path_point) point_path;

typedef struct streamline_ink {
    const sample_grid *samples;
    double spacing; /* picture units */
    drawing_layer *layer;
    point_array stroke; /* scratch space, which the caller frees */
} streamline_ink;

burin_status ink_streamline(streamline_ink *ink, const point_path *path);

#endif
