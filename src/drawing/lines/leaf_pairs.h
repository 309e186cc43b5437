/* The segments that the triangles of two leaves share. */
#ifndef DRAWING_LINES_LEAF_PAIRS_H
#define DRAWING_LINES_LEAF_PAIRS_H

#include "drawing/lines/candidates.h"

typedef struct leaf {
    const uint32_t *triangles;
    uint32_t count;
} leaf;

/* All else lies behind a section's caps, and meets them only along edges that are candidates. */
static inline bool may_pierce(const draw_model *model, uint32_t triangle) {
    return !model->scene->cut || !model_is_cap(model, triangle);
}

/* Appends them, except where the eye would see no crease, or along an edge that is a candidate
 * already. The two leaves may be one. */
burin_status cross_leaves(const draw_model *model, leaf ours, leaf theirs, candidate_array *found);

#endif
