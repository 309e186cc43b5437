/* Fillets whose two tangent edges would crowd each other in the picture. */
#ifndef DRAWING_LINES_FILLETS_H
#define DRAWING_LINES_FILLETS_H

#include "drawing/lines/surface_lines.h"

/* Whether the edge that starts at `corner` is a tangent edge of the kind that the options want. */
static inline bool has_tangent_edge(const draw_model *model, uint32_t corner) {
    return surfaces_edge(model->surfaces, corner) == EDGE_TANGENT &&
           model_has_triangle(model, corner / 3) &&
           (model->facets[corner / 3].by_surface ||
            model->options.tangents != BURIN_TANGENTS_DEFAULT);
}

/* Says it of each of the model's surfaces. The caller frees `*is_narrow`. */
burin_status find_narrow_fillets(const draw_model *model, bool **is_narrow);

/* Appends the lines along their middles, where the edges would be if they were not rounded. */
burin_status add_fillet_middles(const draw_model *model, const bool *is_narrow,
                                surface_segment_array *found);

#endif
