/* What sets each layer apart. A new layer is a value at the end of burin_layer, and a row in the
 * table: nothing else depends on the order of the values. */
#ifndef DRAWING_LAYERS_H
#define DRAWING_LAYERS_H

#include "burin/drawing.h"

typedef struct layer_traits {
    const char *name;      /* in files and options */
    const char *statistic; /* that counts its paths */
    int paint_order;       /* 0 at the bottom; each below BURIN_LAYER_COUNT is used once */
    bool is_filled;        /* or else stroked */
    bool has_path_colors;  /* each region has its own, in place of the pen's */
    bool is_sublayer;      /* of the layer painted before it, where a format nests them */
    double ruling_angle;   /* of the lines that a plotter fills it with, in degrees */
    burin_pen pen;         /* by default */
} layer_traits;

/* `layer` is below BURIN_LAYER_COUNT. */
const layer_traits *layer_traits_of(burin_layer layer);

/* The layer with that paint order. */
burin_layer layer_painted_at(int order);

static inline bool layer_is_filled(burin_layer layer) { return layer_traits_of(layer)->is_filled; }

static inline bool is_layer(burin_layer layer) { return (unsigned)layer < BURIN_LAYER_COUNT; }

#endif
