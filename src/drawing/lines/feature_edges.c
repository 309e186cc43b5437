/* Borders, junctions, folds and creases. */
#include "base/collect.h"
#include "base/context.h"
#include "drawing/lines/candidates.h"

enum { GRAIN = 1 << 10 };

static bool is_sliver(const draw_model *model, segment3 edge, uint32_t corner) {
    double least = SLIVER_ROUNDINGS * model_rounding(model, edge.a) * vec3_distance(edge.a, edge.b);
    return !(vec3_length(mesh_triangle_normal(model->mesh, corner / 3)) > least);
}

/* In an exact drawing a strip that is tilted at all is a steep slope, and no jump. */
bool is_in_edge_on_strip(const draw_model *model, uint32_t triangle) {
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        uint32_t beside = model->ring[corner] / 3;
        if (!model->options.exact && beside != triangle && model->facets[beside].is_edge_on)
            return true;
    }
    vec3 toward =
        viewpoint_toward(model->seen.origin, mesh_corner_point(model->mesh, 3 * triangle));
    return fabs(vec3_dot(model_normal(model, triangle), vec3_unit(toward))) < LONE_STRIP_COSINE;
}

/* Faces that all lie in one plane are overlapping copies of one surface, not a seam. */
static bool junction_bends(const draw_model *model, segment3 edge, uint32_t first) {
    vec3 normal = {0, 0, 0};
    bool has_normal = false;
    uint32_t corner = first;
    do {
        vec3 own = model_normal(model, corner / 3);
        if (model_edge_kind(model, corner) == EDGE_SHARP)
            return true;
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

static candidate_kind kind_of_edge(const draw_model *model, segment3 edge, uint32_t corner) {
    uint32_t twin = model->ring[corner];
    if (twin == corner)
        return CANDIDATE_UNSURE;
    if (model->ring[twin] != corner)
        return junction_bends(model, edge, corner) ? CANDIDATE_CREASE : CANDIDATE_UNSURE;
    if (model_smooth_twin(model, corner) != BURIN_NONE)
        return model_folds(model, corner, twin) || ends_edge_on_strip(model, corner, twin)
                   ? CANDIDATE_FOLD
                   : CANDIDATE_UNSURE;
    double bend = model_bend_cosine(model, corner, twin);
    return bend < -FLUSH_COSINE || is_sliver(model, edge, corner) || is_sliver(model, edge, twin)
               ? CANDIDATE_UNSURE
               : CANDIDATE_CREASE;
}

/* A ring rises and then returns, so each edge is met once at its highest corner. */
static burin_status find_in_chunk(void *argument, chunk part, void *into) {
    const draw_model *model = argument;
    candidate_array *found = into;
    for (uint32_t corner = 3 * (uint32_t)part.begin; corner < 3 * part.end; corner++) {
        if (model->ring[corner] > corner || !is_feature_edge(model, corner))
            continue;
        segment3 edge = model_edge(model, corner);
        candidate added = {edge, corner, .kind = (uint8_t)kind_of_edge(model, edge, corner)};
        TRY(ARRAY_PUSH(model->context, found, added));
    }
    return BURIN_OK;
}

burin_status find_feature_edges(const draw_model *model, candidate_array *found) {
    return COLLECT(model->context, model->mesh->triangle_count, GRAIN, find_in_chunk, (void *)model,
                   found);
}

static line_kind kind_of_line(const draw_model *model, const candidate *edge) {
    static const line_kind kinds[] = {[CANDIDATE_FOLD] = LINE_SILHOUETTE,
                                      [CANDIDATE_CREASE] = LINE_SHARP,
                                      [CANDIDATE_INTERSECTION] = LINE_INTERSECTION};
    if (edge->kind != CANDIDATE_UNSURE)
        return kinds[edge->kind];
    uint32_t corner = edge->corner, twin = model->ring[corner];
    if (twin == corner)
        return LINE_BORDER;
    bool is_pair = model->ring[twin] == corner;
    return is_pair && model_smooth_twin(model, corner) == BURIN_NONE ? LINE_SHARP : LINE_SEAM;
}

line_source candidate_source(const draw_model *model, const candidate *edge) {
    return model_line_source(model, edge->corner, kind_of_line(model, edge));
}
