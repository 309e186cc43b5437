/* Turns triangles of a mesh into a pack. */
#ifndef PIXELS_PACKING_H
#define PIXELS_PACKING_H

#include "pixels/model.h"

/* Lanes whose triangle is BURIN_NONE are not drawn. Gives the box of the others. */
box pack_fill(const model *prepared, const uint32_t triangles[LANES], pack *made);

#endif
