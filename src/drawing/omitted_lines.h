/* The hidden lines that a draughtsman leaves out. */
#ifndef DRAWING_OMITTED_LINES_H
#define DRAWING_OMITTED_LINES_H

#include "drawing/casts.h"

/* Adds to `room->covered` the parts of a segment that lie behind a section's cut faces, and those
 * that are only the rim of a wall between merged solids. `wings` are all the faces that touch the
 * segment, on each side of its sheet from the eye. */
burin_status find_omitted_parts(caster *room, const sheet *cutter, const piece_array *wings[2]);

#endif
