/* The order and direction of strokes that keeps a pen's travel short. */
#ifndef COMPOSE_PLOT_TOUR_H
#define COMPOSE_PLOT_TOUR_H

#include "drawing/drawing.h"

/* Adds the strokes to another layer, starting near `pen`, and leaves `pen` where they end. What
 * lies inside a loop comes before it. */
burin_status layer_add_toured(burin_context *context, drawing_layer *layer,
                              const drawing_layer *strokes, vec2 *pen);

#endif
