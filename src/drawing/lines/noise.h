/* The lines that a scan's noise makes. */
#ifndef DRAWING_LINES_NOISE_H
#define DRAWING_LINES_NOISE_H

#include "drawing/strokes/segment2.h"

/* Removes short chains in which every segment may be noise, and any smaller than `speck`. */
burin_status remove_noise(burin_context *context, segment2_array *segments, vec2 size,
                          double speck);

#endif
