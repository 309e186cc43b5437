/* Drawings made ready for a pen plotter or a cutter. */
#ifndef BURIN_PLOT_H
#define BURIN_PLOT_H

#include "drawing.h"

/* All in millimetres of paper. */
typedef struct burin_plot_options {
    size_t size;
    double tolerance;  /* how far a stroke may move when it is joined and simplified; above 0 */
    double min_length; /* a shorter stroke is dropped, unless it is a dot of stippling */
    double fill_width; /* of the pen that rules fills, closer where they are darker; above 0 */
} burin_plot_options;
BURIN_DEFAULTS(burin_plot_options, burin_plot_defaults)

/* Makes a drawing in which every layer, the first three too, is solid strokes, in an order that
 * keeps the pen's travel short. Its totals are added to the context's statistics. */
BURIN_API burin_status burin_drawing_plot(burin_context *context, const burin_drawing *drawing,
                                          const burin_plot_options *options,
                                          burin_drawing **plotted);

typedef struct burin_plot_totals {
    size_t size;
    double ink;    /* millimetres with the pen down */
    double travel; /* millimetres with the pen up, from the first stroke to the last */
    uint64_t lifts;
} burin_plot_totals;
BURIN_DEFAULTS(burin_plot_totals, burin_plot_totals_defaults)

/* Fills `totals`, which comes from burin_plot_totals_defaults, for the strokes in their order. */
BURIN_API void burin_drawing_measure(const burin_drawing *drawing, burin_plot_totals *totals);

#endif
