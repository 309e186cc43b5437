/* The rims of a hole may be faceted differently, so that each shows between the other's facets. As
 * arcs they would be drawn, or cut, twice. */
#ifndef DRAWING_ARCS_DOUBLED_RIMS_H
#define DRAWING_ARCS_DOUBLED_RIMS_H

#include "base/radix_sort.h"
#include "drawing/strokes/segment2.h"

/* Drops what the longest rim on each circle covers. `members` holds a circle and the number of a
 * line on it, for each such line, and is sorted here. */
burin_status drop_doubled_rims(burin_context *context, const circle2 *circles, keyed *members,
                               size_t count, segment2_array *lines);

#endif
