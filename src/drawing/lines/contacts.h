/* Whether a candidate is a line, by the faces that touch it to its left and right. */
#ifndef DRAWING_LINES_CONTACTS_H
#define DRAWING_LINES_CONTACTS_H

#include "drawing/lines/candidates.h"

/* A crease stays a line even inside a solid, so it needs no look at its contacts there. */
static inline bool is_sure(const draw_model *model, const candidate *edge) {
    return edge->kind == CANDIDATE_CREASE && !model->options.merge_flush;
}

/* The facets of one surface continue each other however they bend, and the two surfaces of a sharp
 * edge never do. Other faces go by the crease angle. */
bool contacts_continue(const draw_model *model, const candidate *edge, const uint32_t contacts[2]);

/* Whether an edge is a line although its contacts continue each other. `fan` is the eye's. */
bool is_seam(const draw_model *model, const candidate *edge, const ray_fan *fan,
             const uint32_t contacts[2]);

#endif
