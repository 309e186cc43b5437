/* Faults that are smaller than a pen: gaps in silhouettes, and specks. */
#ifndef DRAWING_LINES_LOOSE_ENDS_H
#define DRAWING_LINES_LOOSE_ENDS_H

#include "drawing/strokes/segment2.h"

/* Closes the gaps and removes the specks. An end is loose if no other is within `reach`. */
burin_status tidy_loose_ends(burin_context *context, segment2_array *segments, double reach);

#endif
