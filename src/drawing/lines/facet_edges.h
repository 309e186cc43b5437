/* The creases that would make half a wireframe of a figure of few polygons. */
#ifndef DRAWING_LINES_FACET_EDGES_H
#define DRAWING_LINES_FACET_EDGES_H

#include "drawing/strokes/segment2.h"

/* Judges each chain of blunt creases as a whole, so that none is left in dashes. Ends within
 * `reach` meet. */
burin_status remove_facet_edges(burin_context *context, segment2_array *segments, double reach);

#endif
