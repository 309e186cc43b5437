/* Faint lines that lead nowhere. */
#ifndef DRAWING_LINES_SPURS_H
#define DRAWING_LINES_SPURS_H

#include "drawing/strokes/segment2.h"

/* Removes each chain of NOISE_UNLESS_BRIDGE unless it runs from one firmer line to another, in
 * `segments` or in `others`, and makes it NOISE_POSSIBLE if it does. Ends within `reach` meet.
 * Uses up `others`. */
burin_status remove_spurs(burin_context *context, segment2_array *segments, segment2_array *others,
                          double reach);

#endif
