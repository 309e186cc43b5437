/* Which candidates may say more about the mesh than about the shape. */
#include "drawing/lines/candidates.h"

/* A bend is just the next facet if a smooth edge beside it bends by this share as much; or by less,
 * where lines of form will show the ridge or valley anyway. */
static const double FACET_SHARE = 0.2, FACET_SHARE_WITH_FORM = 0.08;
static const double BLUNT_COSINE = 0.1;

/* The cosines of the bends at a face's two other edges, where those are smooth. Backward if neither
 * is. */
static interval smooth_bends(const draw_model *model, uint32_t corner) {
    uint32_t others[] = {corner_next(corner), corner_previous(corner)};
    interval cosines = {1, -1};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        uint32_t twin = model_smooth_twin(model, others[i]);
        if (twin == BURIN_NONE)
            continue;
        double cosine = model_bend_cosine(model, others[i], twin);
        cosines = (interval){lesser(cosines.from, cosine), greater(cosines.to, cosine)};
    }
    return cosines;
}

/* Machined and modelled faces have a flat diagonal somewhere. A scan's have none. */
static bool is_uneven(interval smooth_cosines) { return smooth_cosines.to <= FLAT_COSINE; }

/* A shallow bend between two surfaces is sure in a solid, but a search can find chance ones. */
static noise_risk risk_between_surfaces(const draw_model *model, uint32_t corner, double cosine) {
    return cosine >= model->crease_cosine && !model_is_solid(model, model_object(model, corner / 3))
               ? NOISE_POSSIBLE
               : NOISE_NEVER;
}

noise_risk candidate_noise_risk(const draw_model *model, const candidate *edge) {
    uint32_t corner = edge->corner, twin = model_twin(model, corner);
    if (edge->kind == CANDIDATE_FOLD)
        return NOISE_POSSIBLE;
    if (edge->kind != CANDIDATE_CREASE || twin == BURIN_NONE)
        return NOISE_NEVER;
    double cosine = model_bend_cosine(model, corner, twin);
    if (model_edge_kind(model, corner) == EDGE_SHARP)
        return risk_between_surfaces(model, corner, cosine);
    interval ours = smooth_bends(model, corner), theirs = smooth_bends(model, twin);
    int uneven_faces = is_uneven(ours) + is_uneven(theirs);
    if (uneven_faces == 0)
        return NOISE_NEVER;
    if (model_folds(model, corner, twin))
        return NOISE_POSSIBLE;
    return uneven_faces == 2 && cosine > BLUNT_COSINE ? NOISE_LIKELY : NOISE_POSSIBLE;
}

/* One less the cosine goes as the square of the bend. */
facet_risk candidate_facet_risk(const draw_model *model, const candidate *edge) {
    uint32_t corner = edge->corner, twin = model_twin(model, corner);
    if (model->options.by_angle || edge->kind != CANDIDATE_CREASE || twin == BURIN_NONE ||
        model_edge_kind(model, corner) != EDGE_UNKNOWN || model_folds(model, corner, twin))
        return FACET_NEVER;
    double cosine = model_bend_cosine(model, corner, twin);
    if (cosine <= FACET_COSINE)
        return FACET_NEVER;
    interval ours = smooth_bends(model, corner), theirs = smooth_bends(model, twin);
    bool has_form = model->options.detail > 0 && model_surface(model, corner / 3) == BURIN_NONE;
    double share = has_form ? FACET_SHARE_WITH_FORM : FACET_SHARE;
    return (is_uneven(ours) || is_uneven(theirs)) &&
                   1 - lesser(ours.from, theirs.from) > share * share * (1 - cosine)
               ? FACET_LIKELY
               : FACET_POSSIBLE;
}
