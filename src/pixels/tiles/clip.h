/* Cuts a triangle to the near plane and to a guard band round a tile. */
#ifndef PIXELS_TILES_CLIP_H
#define PIXELS_TILES_CLIP_H

#include "base/vector.h"

/* Within GUARD_BAND samples of a tile's corner, edge functions fit in 32 bits. */
enum { GUARD_BAND = 8000, CLIPPED_CORNERS = 8 };

/* `corners` are (X, Y, W) of a clip space. Gives the number of places, which wind as the corners
 * do. */
size_t clip_triangle(const vec3 corners[3], double least_w, vec2 places[CLIPPED_CORNERS]);

#endif
