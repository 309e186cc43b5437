/* Finding a clear place for a text in a drawing. */
#ifndef COMPOSE_LINE_LABELS_H
#define COMPOSE_LINE_LABELS_H

#include "compose/paper/page_box.h"
#include "drawing/drawing.h"

enum { LABEL_CLASH = 1000 };

/* How much is in the way of a text: 1 for each segment that it would cross, and LABEL_CLASH or more
 * for another text or for leaving `room`. */
size_t label_conflicts(const burin_drawing *drawing, page_box room, const burin_text *text);

typedef struct line_label {
    const char *string;
    double height;
    page_box room;
    const burin_path *paths; /* of the line that it names */
    size_t path_count;
    vec2 way; /* it goes as far in this direction as it can */
} line_label;

/* Letters it in BURIN_LAYER_LABELS: at its line's tip; or if that is not clear, along the line, as
 * on a contour map. It is left out if every place clashes. */
burin_status line_label_add(burin_context *context, burin_drawing *drawing,
                            const line_label *label);

#endif
