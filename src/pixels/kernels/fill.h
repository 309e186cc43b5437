/* Writes triangles into a tile's visible layer. */
#ifndef PIXELS_KERNELS_FILL_H
#define PIXELS_KERNELS_FILL_H

#include "pixels/kernels/batch.h"

#define fill_triangles KERNEL(fill_triangles)

void fill_triangles(tile *work, const batch *triangles, unsigned lanes);

#endif
