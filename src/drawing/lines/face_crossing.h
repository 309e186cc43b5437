/* The segment that two triangles share. */
#ifndef DRAWING_LINES_FACE_CROSSING_H
#define DRAWING_LINES_FACE_CROSSING_H

#include "drawing/lines/candidates.h"

/* False if there is none, or if it lies along an edge that is a candidate already. */
bool faces_cross(const draw_model *model, uint32_t first, uint32_t second, segment3 *line);

#endif
