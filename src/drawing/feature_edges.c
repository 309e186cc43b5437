/* Borders, junctions, folds and creases. */
#include "base/collect.h"
#include "base/context.h"
#include "drawing/candidates.h"

enum { GRAIN = 1 << 10 };

/* A face no higher above the edge than a few roundings has a normal that means nothing. */
static bool is_sliver(const subject *model, segment3 edge, uint32_t corner) {
    const double roundings = 2;
    double least = roundings * subject_rounding(model, edge.a) * vec3_distance(edge.a, edge.b);
    return !(vec3_length(mesh_triangle_normal(model->mesh, corner / 3)) > least);
}

/* Faces that all lie in one plane are overlapping copies of one surface, not a seam. */
static bool junction_bends(const subject *model, segment3 edge, uint32_t first) {
    vec3 normal = {0, 0, 0};
    bool has_normal = false;
    uint32_t corner = first;
    do {
        vec3 own = subject_normal(model, corner / 3);
        if (!is_sliver(model, edge, corner)) {
            if (has_normal && fabs(vec3_dot(normal, own)) < fabs(model->crease_cosine))
                return true;
            normal = has_normal ? normal : own;
            has_normal = true;
        }
        corner = model->ring[corner];
    } while (corner != first);
    return false;
}

static candidate_kind kind_of_edge(const subject *model, segment3 edge, uint32_t corner) {
    uint32_t twin = model->ring[corner];
    if (twin == corner)
        return CANDIDATE_UNSURE;
    if (model->ring[twin] != corner)
        return junction_bends(model, edge, corner) ? CANDIDATE_CREASE : CANDIDATE_UNSURE;
    double bend = subject_bend_cosine(model, corner, twin);
    if (bend >= model->crease_cosine)
        return subject_folds(model, corner, twin) ? CANDIDATE_FOLD : CANDIDATE_UNSURE;
    const double folded_flat = -0.9999;
    return bend < folded_flat || is_sliver(model, edge, corner) || is_sliver(model, edge, twin)
               ? CANDIDATE_UNSURE
               : CANDIDATE_CREASE;
}

/* A ring rises and then returns, so each edge is met once at its highest corner. */
static burin_status find_in_chunk(void *argument, chunk part, void *into) {
    const subject *model = argument;
    candidate_array *found = into;
    for (uint32_t corner = 3 * (uint32_t)part.begin; corner < 3 * part.end; corner++) {
        if (model->ring[corner] > corner || !is_feature_edge(model, corner))
            continue;
        segment3 edge = subject_edge(model, corner);
        candidate added = {edge, corner, kind_of_edge(model, edge, corner)};
        TRY(ARRAY_PUSH(model->context, found, added));
    }
    return BURIN_OK;
}

burin_status find_feature_edges(const subject *model, candidate_array *found) {
    return COLLECT(model->context, model->mesh->triangle_count, GRAIN, find_in_chunk, (void *)model,
                   found);
}

/* Machined and modelled faces have a flat diagonal somewhere. A scan's have none. */
static bool is_uneven(const subject *model, uint32_t corner) {
    const double flat_cosine = 0.999999;
    uint32_t others[] = {corner_next(corner), corner_previous(corner)};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        uint32_t twin = subject_gentle_twin(model, others[i]);
        if (twin != BURIN_NONE && subject_bend_cosine(model, others[i], twin) > flat_cosine)
            return false;
    }
    return true;
}

ink_grade candidate_grade(const subject *model, const candidate *edge) {
    const double blunt_cosine = 0.1;
    uint32_t corner = edge->corner, twin = model->ring[corner];
    if (edge->kind == CANDIDATE_FOLD)
        return INK_FOLD;
    if (edge->kind != CANDIDATE_CREASE || model->ring[twin] != corner)
        return INK_FIRM;
    int uneven_faces = is_uneven(model, corner) + is_uneven(model, twin);
    if (uneven_faces == 2 && !subject_folds(model, corner, twin) &&
        subject_bend_cosine(model, corner, twin) > blunt_cosine)
        return INK_ROUGH;
    return uneven_faces > 0 ? INK_FOLD : INK_FIRM;
}
