/* The key to a picture of hours of sun: a strip along its bottom, in the usual margin. */
#ifndef COMPOSE_HOURS_LEGEND_H
#define COMPOSE_HOURS_LEGEND_H

#include "burin/pixels.h"
#include "compose/hours_scale.h"

/* Paints what falls in `band`, whose strides are resolved. A picture too small to letter gets no
 * legend, and a narrow one no caption. */
burin_status hours_legend_paint(burin_context *context, const burin_camera *camera,
                                const hours_scale *scale, const char *caption,
                                const burin_target *band);

#endif
