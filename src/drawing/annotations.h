/* What a stroked layer holds besides its paths: texts, and small solid shapes. Both take the
 * colour of the layer's pen, and neither its dashes. */
#ifndef DRAWING_ANNOTATIONS_H
#define DRAWING_ANNOTATIONS_H

#include "base/array.h"
#include "base/vector.h"
#include "burin/text.h"

enum { SOLID_MOST_CORNERS = 16, TEXT_MOST_BYTES = 1000 };

/* A convex polygon. Its first corner is not repeated. */
typedef struct solid_shape {
    vec2 corners[SOLID_MOST_CORNERS];
    size_t count;
} solid_shape;

/* Starts as all zeros. */
typedef struct annotations {
    ARRAY(burin_text) texts; /* which own their strings */
    ARRAY(solid_shape) solids;
} annotations;

/* Points along `way`, which need not be of unit length. It is a third as wide as it is long. */
solid_shape solid_arrowhead(vec2 tip, vec2 way, double length);
solid_shape solid_dot(vec2 centre, double radius);

/* Copies the string, with a space for each control character. Refuses one that is not UTF-8 or is
 * over TEXT_MOST_BYTES, and adds nothing for an empty one. `text.size` is not read. */
burin_status annotations_add_text(burin_context *context, annotations *notes, burin_text text);
burin_status annotations_add_solid(burin_context *context, annotations *notes, solid_shape solid);
burin_status annotations_add_all(burin_context *context, annotations *notes,
                                 const annotations *source);

void annotations_move(annotations *notes, vec2 offset);
void annotations_free(annotations *notes);

static inline size_t annotations_count(const annotations *notes) {
    return notes->texts.count + notes->solids.count;
}

#endif
