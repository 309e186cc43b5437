/* Segments that coincide in the picture. */
#ifndef DRAWING_STROKES_OVERLAPS_H
#define DRAWING_STROKES_OVERLAPS_H

#include "drawing/strokes/segment2.h"

/* Removes what lies along another segment, within `reach`. Higher layers, then longer segments,
 * stay. */
burin_status remove_overlaps(burin_context *context, segment2_array *segments, vec2 size,
                             double reach);

/* Removes from `segments` just what lies along one of `covers`. */
burin_status remove_covered(burin_context *context, segment2_array *segments,
                            const segment2_array *covers, vec2 size, double reach);

#endif
