/* What a drawing knows of circles. Its chords outlast any joining, dashing or ordering of its
 * paths, so the paths' arcs can be found again from them: see arcs/arcs.h. */
#ifndef DRAWING_DRAWING_ARCS_H
#define DRAWING_DRAWING_ARCS_H

#include "base/array.h"
#include "base/vector.h"
#include "burin/arcs.h"

typedef struct circle2 {
    vec2 centre;
    double radius;
} circle2;

/* A straight piece in the picture that stands for part of a circle. */
typedef struct chord2 {
    vec2 a, b;
    uint32_t circle; /* or BURIN_NONE, if it stands for itself */
} chord2;

typedef ARRAY(chord2) chord_array;

typedef struct layer_segments {
    ARRAY(burin_segment) all;
    index_array ends; /* by path; later paths have no segments */
} layer_segments;

/* Starts as all zeros. */
typedef struct drawing_arcs {
    ARRAY(circle2) circles;
    chord_array chords;
    double tolerance; /* the drawing's; 0 if it is to have no arcs */
    layer_segments layers[BURIN_LAYER_COUNT];
} drawing_arcs;

typedef struct segment_run {
    const burin_segment *items;
    size_t count;
} segment_run;

static inline segment_run arcs_of_path(const drawing_arcs *arcs, burin_layer layer, size_t path) {
    const layer_segments *found = &arcs->layers[layer];
    if (path >= found->ends.count || found->all.count == 0)
        return (segment_run){0};
    size_t first = path > 0 ? found->ends.items[path - 1] : 0;
    return (segment_run){found->all.items + first, found->ends.items[path] - first};
}

/* Adds the circles and chords of `source`. */
burin_status arcs_add_chords(burin_context *context, drawing_arcs *arcs,
                             const drawing_arcs *source);

void arcs_move(drawing_arcs *arcs, vec2 offset);
void arcs_free(drawing_arcs *arcs);

#endif
