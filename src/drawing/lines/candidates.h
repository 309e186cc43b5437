/* Segments in space where the surface may break. They need only include the true lines: whether
 * each is one, and where, is settled in the picture. */
#ifndef DRAWING_LINES_CANDIDATES_H
#define DRAWING_LINES_CANDIDATES_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

typedef enum candidate_kind {
    CANDIDATE_FOLD,   /* a gentle edge whose faces lie on one side in the picture */
    CANDIDATE_CREASE, /* a sharp bend, between two faces or more */
    CANDIDATE_UNSURE, /* a border, which may be a T-junction; an edge of a sliver or of an object */
    CANDIDATE_INTERSECTION
} candidate_kind;

typedef struct candidate {
    segment3 line;
    uint32_t corner; /* of the edge; for a pierce line, any of one of its faces */
    uint8_t kind;    /* a candidate_kind */
    bool is_stacked; /* it may lie behind the one before it: see stacks.h */
} candidate;

typedef ARRAY(candidate) candidate_array;

/* Whether a face that is seen edge-on is so by design: a scan has one here and there by chance. */
bool is_in_edge_on_strip(const draw_model *model, uint32_t triangle);

/* Whether such a face meets one that is not edge-on. Depth may jump there with no fold. */
static inline bool ends_edge_on_strip(const draw_model *model, uint32_t corner, uint32_t twin) {
    bool is_ours = model->facets[corner / 3].is_edge_on;
    return is_ours != model->facets[twin / 3].is_edge_on &&
           is_in_edge_on_strip(model, (is_ours ? corner : twin) / 3);
}

/* Whether the edge that starts at `corner` is a border, junction, fold, crease or seam. */
static inline bool is_feature_edge(const draw_model *model, uint32_t corner) {
    uint32_t twin = model_smooth_twin(model, corner);
    return twin == BURIN_NONE || model_folds(model, corner, twin) ||
           ends_edge_on_strip(model, corner, twin) ||
           model_parts_differ(model, corner / 3, twin / 3);
}

noise_risk candidate_noise_risk(const draw_model *model, const candidate *edge);
facet_risk candidate_facet_risk(const draw_model *model, const candidate *edge);

line_source candidate_source(const draw_model *model, const candidate *edge);

/* Both append. */
burin_status find_feature_edges(const draw_model *model, candidate_array *found);
burin_status find_intersections(const draw_model *model, candidate_array *found);

#endif
