/* Texts and solid shapes as paths, for the outputs that have nothing else. */
#ifndef DRAWING_TEXT_GLYPH_PATHS_H
#define DRAWING_TEXT_GLYPH_PATHS_H

#include "drawing/drawing.h"

/* As regions to fill. Curves stray by at most `tolerance`, in picture units. */
burin_status layer_add_note_regions(burin_context *context, drawing_layer *layer,
                                    const annotations *notes, double tolerance);

/* As strokes for a pen. Those that fill a solid shape are at most `spacing` apart. */
burin_status layer_add_note_strokes(burin_context *context, drawing_layer *layer,
                                    const annotations *notes, double tolerance, double spacing);

#endif
