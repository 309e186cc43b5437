/* The normals of the smooth surface that gently bent faces stand for. */
#ifndef DRAWING_LIGHTING_SMOOTH_NORMALS_H
#define DRAWING_LIGHTING_SMOOTH_NORMALS_H

#include "drawing/casting/model.h"

/* Unit, on the side of the corner's triangle that the eye sees. Creases and borders stop it. */
vec3 smooth_normal(const draw_model *model, uint32_t corner);

#endif
