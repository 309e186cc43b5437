/* Drawings to files. */
#ifndef BURIN_WRITE_DRAWING_H
#define BURIN_WRITE_DRAWING_H

#include "drawing.h"
#include "output.h"

/* For the last two a drawing is first made ready to plot, unless burin_drawing_plot made it. */
typedef enum burin_vector_format {
    BURIN_VECTOR_SVG,
    BURIN_VECTOR_PDF,
    BURIN_VECTOR_DXF,
    BURIN_VECTOR_HPGL,
    BURIN_VECTOR_GCODE
} burin_vector_format;

typedef struct burin_vector_options {
    size_t size;
    burin_vector_format format;
    burin_color background; /* SVG and PDF; none if its alpha is 0, as by default */
    /* SVG and DXF: strokes go in a layer for each object instead of one for each kind of line.
     * Draw with burin_draw_options.by_object. */
    bool by_object;
    /* G-code: lines that are written as they are, or NULL for none. At first the pen rises to Z3,
     * sinks to Z0, and is not changed. */
    const char *pen_up, *pen_down;
    const char *pen_change; /* between layers of different pens, such as "M0" to pause */
    double feed;            /* G-code: millimetres a minute with the pen down */
} burin_vector_options;
BURIN_DEFAULTS(burin_vector_options, burin_vector_defaults)

BURIN_API burin_status burin_write_drawing(burin_context *context, burin_output *output,
                                           const burin_drawing *drawing,
                                           const burin_vector_options *options);

#endif
