/* The normals of the smooth surface that gently bent faces stand for. */
#ifndef DRAWING_LIGHTING_SMOOTH_NORMALS_H
#define DRAWING_LIGHTING_SMOOTH_NORMALS_H

#include "drawing/casting/model.h"

/* Unit, on the side of the corner's triangle that the eye sees. It is its surface's own where that
 * is known, or else a mean of the faces round it, up to any crease, border or other surface. */
vec3 smooth_normal(const draw_model *model, uint32_t corner);

enum { KEPT_NORMALS = 512 };

typedef struct kept_normal {
    uint32_t point;
    vec3 normal;
} kept_normal;

/* Starts as all zeros. */
typedef struct normal_cache {
    kept_normal normals[KEPT_NORMALS];
} normal_cache;

/* The same, with one walk round a point for all its corners. */
vec3 smooth_normal_cached(const draw_model *model, uint32_t corner, normal_cache *cache);

#endif
