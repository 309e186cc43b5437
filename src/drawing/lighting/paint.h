/* How dark a surface is of itself. That is judged beside the model's lightest colour, which stands
 * for the paper: a part that is black all over is shaded like a white one. */
#ifndef DRAWING_LIGHTING_PAINT_H
#define DRAWING_LIGHTING_PAINT_H

#include "drawing/lighting/lighting.h"

typedef struct paint_scale {
    const draw_model *model;
    double lightest; /* 0 where colours are to make no difference */
} paint_scale;

paint_scale measure_paint(const draw_model *model);

/* From 0, for all light colours, to 1. `triangle` may be GROUND. */
double paint_darkness(const paint_scale *scale, uint32_t triangle, vec3 point);

/* How far below the edge of shade the darkest paint lies, as a cosine of the light. */
#define DEEPEST_PAINT 0.45

/* The light's cosine at which a white surface would be as dark as a painted one. */
static inline double painted_cosine(double cosine, double paint) {
    return mix(cosine, -DEEPEST_PAINT, paint);
}

/* As find_dark_parts, with the rule's threshold held against that cosine. */
burin_status find_painted_dark_parts(cast_scratch *scratch, const paint_scale *scale,
                                     const lit_face *face, segment3 line, darkness rule,
                                     segment3_array *dark);

#endif
