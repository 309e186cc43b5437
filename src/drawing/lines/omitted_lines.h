/* The hidden lines that a draughtsman leaves out. */
#ifndef DRAWING_LINES_OMITTED_LINES_H
#define DRAWING_LINES_OMITTED_LINES_H

#include "drawing/casting/casts.h"

/* Adds to `scratch->covered` the parts of a segment that lie behind a section's cut faces, and
 * those that are only the rim of a wall between merged solids. `contacts` are all the faces that
 * touch the segment, on each side of its fan from the eye. */
burin_status find_omitted_parts(cast_scratch *scratch, const ray_fan *fan,
                                const span_array *contacts[2]);

#endif
