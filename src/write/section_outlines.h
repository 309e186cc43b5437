/* A section's outlines are in its own layer, closed, and among the lines too. A cutter follows
 * every path of a DXF, so there they are left out of the lines. */
#ifndef WRITE_SECTION_OUTLINES_H
#define WRITE_SECTION_OUTLINES_H

#include "drawing/drawing.h"

/* Where strokes are in their objects' layers, the outlines stay among those instead. */
static inline bool outlines_replace_lines(const burin_drawing *drawing, bool by_object) {
    return drawing->layers[BURIN_LAYER_SECTION].paths.count > 0 && !drawing->is_plot && !by_object;
}

/* `thinned` has its own lines and arcs, and borrows the rest from `drawing`. Its section has the
 * width of the lines that it replaces. Clear it after a failure too. */
burin_status thinned_drawing_make(burin_context *context, const burin_drawing *drawing,
                                  burin_drawing *thinned);
void thinned_drawing_clear(burin_drawing *thinned);

#endif
