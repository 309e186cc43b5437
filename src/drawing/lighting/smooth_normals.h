/* The normals of the smooth surface that gently bent faces stand for. */
#ifndef DRAWING_LIGHTING_SMOOTH_NORMALS_H
#define DRAWING_LIGHTING_SMOOTH_NORMALS_H

#include "drawing/casting/model.h"

/* Unit, on the side of the corner's triangle that the eye sees. It is its surface's own where that
 * is known, or else a mean of the faces round it, up to any crease, border or other surface. */
vec3 smooth_normal(const draw_model *model, uint32_t corner);

#endif
