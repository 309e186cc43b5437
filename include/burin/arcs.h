/* True circles and arcs, in drawings that were made with burin_draw_options.arcs. A path keeps its
 * polyline, and one that follows a circle anywhere is also given as lines and arcs. Sheets and
 * plots keep them, and every format but HPGL writes them. */
#ifndef BURIN_ARCS_H
#define BURIN_ARCS_H

#include "drawing.h"

/* A line or an arc, in picture units. Each starts exactly where the one before it ends. */
typedef struct burin_segment {
    burin_point from, to;
    burin_point center;
    double radius; /* 0 for a line */
    double sweep;  /* degrees, clockwise in the picture; 360 or -360 for a whole circle */
} burin_segment;

/* Of the path numbered `path`; 0 if its polyline is all that there is. A closed path's segments are
 * closed too, but may start elsewhere on it. */
BURIN_API size_t burin_drawing_segment_count(const burin_drawing *drawing, burin_layer layer,
                                             size_t path);
/* NULL past the last one. Valid until the drawing changes. */
BURIN_API const burin_segment *burin_drawing_segment(const burin_drawing *drawing,
                                                     burin_layer layer, size_t path, size_t index);

#endif
