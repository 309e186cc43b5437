/* The order in which to cut: once a loop is cut, nothing holds what lies inside it. */
#ifndef DRAWING_STROKES_NESTING_H
#define DRAWING_STROKES_NESTING_H

#include "base/radix_sort.h"
#include "burin/drawing.h"

/* Gives the paths' numbers, sorted by keys: 0 for a path with nothing inside it, and for a loop one
 * more than the greatest inside it. Equals keep their order. Free `order` also after a failure. */
burin_status paths_inner_first(burin_context *context, const burin_path *paths, size_t count,
                               keyed **order);

#endif
