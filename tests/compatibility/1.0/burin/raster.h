/* A drawing in pixels. */
#ifndef BURIN_RASTER_H
#define BURIN_RASTER_H

#include "drawing.h"
#include "pixels.h"

typedef enum burin_finish {
    BURIN_FINISH_SMOOTH, /* anti-aliased */
    BURIN_FINISH_CRISP,  /* whole pixels: widths are rounded, and the thinnest line is unbroken */
    BURIN_FINISH_ONE_BIT /* crisp, in black and white: fills become patterns of dots */
} burin_finish;

typedef struct burin_raster_options {
    size_t size;
    /* Of the whole picture, which the drawing is scaled to fit and centred in. Both 0: the
     * drawing's own size, rounded up. */
    int width, height;
    burin_finish finish;
    burin_color background;
    bool overlay; /* draw over what the buffer holds, with no background */
} burin_raster_options;
BURIN_DEFAULTS(burin_raster_options, burin_raster_defaults)

/* Inks every layer with its pen, into the colour buffer of `target`, which must have no other.
 * A band's bytes are those that the same rows have in the whole picture. */
BURIN_API burin_status burin_drawing_rasterize(burin_context *context, const burin_drawing *drawing,
                                               const burin_raster_options *options,
                                               const burin_target *target);

#endif
