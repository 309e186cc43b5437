/* Under a rounded ledge that is seen level, the surface folds over here and just fails to there,
 * so its true silhouette is dashes. But depth jumps all along the ledge, across a band of grazed
 * faces. The near rim of that band is unbroken, and within a pen's width of the silhouette. */
#include "drawing/lines/grazing_lines.h"

#include "base/collect.h"
#include "base/stats.h"
#include "drawing/lines/spurs.h"
#include "drawing/lines/surface_lines.h"
#include "drawing/strokes/overlaps.h"

enum { GRAIN = 1 << 12, MOST_FACES_ACROSS = 64 };

/* In picture units. A lesser jump in depth is only a wrinkle. */
static const double LEAST_DROP = 0.5;
/* How far from the rim the surface must still be clear of the band, and how squarely it must face
 * the eye by then, so that the ragged border of a wider band is not taken for one of its own. */
static const double PLAIN_WIDTH = 3 * GRAZING_WIDTH, PLAIN_COSINE = 2 * GRAZING_COSINE;
/* A band that comes no nearer to edge-on than 1.7 degrees makes no line of its own. That is well
 * inside GRAZING_COSINE, so a band that wavers about either limit does not give dashes. */
static const double FAINT_COSINE = 0.03;

/* A walk over the surface, in the plane of a ray and of the way across the band in the picture. */
typedef struct band_walk {
    const draw_model *model;
    vec3 start, along, across, toward; /* the last three are unit, and square to each other */
    vec3 place;
    uint32_t corner; /* of the edge by which it enters its next face */
    bool is_behind;  /* that face: it has folded over an odd number of times */
    vec3 normal;     /* of the last face that was no needle */
    bool has_crease; /* since that face */
    double least_cosine;
} band_walk;

static double offset_along(const band_walk *walk, uint32_t corner) {
    return vec3_dot(walk->along,
                    vec3_sub(mesh_corner_point(walk->model->mesh, corner), walk->start));
}

/* Needles make creases at random, so those are judged by the faces to either side. */
static bool enter_face(band_walk *walk, uint32_t exit) {
    const draw_model *model = walk->model;
    walk->corner = model_twin(model, exit);
    if (walk->corner == BURIN_NONE)
        return false;
    walk->is_behind ^= model_folds(model, exit, walk->corner);
    walk->has_crease |= model_smooth_twin(model, exit) == BURIN_NONE;
    if (model_is_needle(model, walk->corner / 3))
        return true;
    vec3 normal = vec3_scale(model_normal(model, walk->corner / 3), walk->is_behind ? -1 : 1);
    bool continues = !walk->has_crease || vec3_dot(normal, walk->normal) >= model->crease_cosine;
    walk->normal = normal;
    walk->has_crease = false;
    return continues;
}

/* False where the surface ends or has a crease. */
static bool cross_face(band_walk *walk) {
    const draw_model *model = walk->model;
    uint32_t next = corner_next(walk->corner), apex = corner_previous(walk->corner);
    uint32_t exit = (offset_along(walk, next) > 0) != (offset_along(walk, apex) > 0) ? next : apex;
    double from = offset_along(walk, exit), to = offset_along(walk, corner_next(exit));
    segment3 edge = model_edge(model, exit);
    walk->place = vec3_mix(edge.a, edge.b, from / (from - to));
    return enter_face(walk, exit);
}

static band_walk walk_from(const draw_model *model, uint32_t corner, uint32_t twin) {
    segment3 edge = model_edge(model, corner);
    band_walk walk = {model, vec3_mix(edge.a, edge.b, 0.5), .normal = model_normal(model, twin / 3),
                      .least_cosine = 1};
    walk.toward = vec3_unit(viewpoint_toward(model->seen.origin, walk.start));
    walk.along = vec3_unit(vec3_cross(model_normal(model, corner / 3), walk.toward));
    walk.across = vec3_cross(walk.along, walk.toward);
    return walk;
}

/* Whether the faces from the walk's edge on are a narrow band that leads away from the eye, and
 * then a stretch that it sees plainly. A band that ends in any other way has a line already. */
static bool crosses_drop(band_walk *walk) {
    const draw_model *model = walk->model;
    double unit = model_pixel_size(model, walk->start), drop = 0, plainest = 0;
    if ((offset_along(walk, walk->corner) > 0) ==
        (offset_along(walk, corner_next(walk->corner)) > 0))
        return false;
    for (int faces = 0; faces < MOST_FACES_ACROSS; faces++) {
        bool in_band = walk->is_behind || model->facets[walk->corner / 3].is_grazed;
        double cosine = vec3_dot(model_normal(model, walk->corner / 3), walk->toward);
        walk->least_cosine = lesser(walk->least_cosine, walk->is_behind ? 0 : cosine);
        bool goes_on = cross_face(walk);
        vec3 run = vec3_sub(walk->start, walk->place);
        double width = fabs(vec3_dot(run, walk->across)) / unit;
        drop = in_band ? vec3_dot(run, walk->toward) / unit : drop;
        plainest = in_band ? 0 : greater(plainest, cosine);
        if (!in_band && width > PLAIN_WIDTH)
            return drop >= LEAST_DROP && plainest >= PLAIN_COSINE;
        if (!goes_on || drop < -LEAST_DROP || (in_band && !(width <= GRAZING_WIDTH)))
            return false;
    }
    return false;
}

static burin_status find_in_chunk(void *argument, chunk part, void *into) {
    const draw_model *model = argument;
    surface_segment_array *found = into;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++)
        for (uint32_t corner = 3 * t; model->facets[t].is_grazed && corner < 3 * t + 3; corner++) {
            uint32_t twin = model_twin(model, corner);
            if (twin == BURIN_NONE || model->facets[twin / 3].is_grazed ||
                model_is_needle(model, twin / 3))
                continue;
            band_walk walk = walk_from(model, corner, twin);
            if (!enter_face(&walk, twin) || !crosses_drop(&walk))
                continue;
            surface_segment rim = {model_edge(model, twin), twin, LINE_SILHOUETTE,
                                   walk.least_cosine > FAINT_COSINE ? NOISE_UNLESS_BRIDGE
                                                                    : NOISE_POSSIBLE};
            TRY(ARRAY_PUSH(model->context, found, rim));
        }
    return BURIN_OK;
}

typedef struct grazing_job {
    const draw_model *model;
    surface_segment_array edges;
    segment2_array rims, folds, firm, others;
} grazing_job;

/* Leaves the hidden lines in `lines`. */
static burin_status sort_lines(grazing_job *job, segment2_array *lines) {
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++) {
        segment2 line = lines->items[i];
        bool is_fold = line.layer == BURIN_LAYER_VISIBLE && line.source.kind == LINE_SILHOUETTE;
        if (is_visible_line(&line))
            TRY(ARRAY_PUSH(job->model->context, is_fold ? &job->folds : &job->firm, line));
        else
            lines->items[kept++] = line;
    }
    lines->count = kept;
    return BURIN_OK;
}

static burin_status add_rims(grazing_job *job, segment2_array *lines) {
    const draw_model *model = job->model;
    burin_context *context = model->context;
    TRY(COLLECT(context, model->mesh->triangle_count, GRAIN, find_in_chunk, (void *)model,
                &job->edges));
    TRY(add_surface_lines(model, &job->edges, BURIN_LAYER_VISIBLE, &job->rims));
    if (job->rims.count == 0)
        return BURIN_OK;
    TRY(sort_lines(job, lines));
    TRY(segments_append(context, &job->others, &job->firm));
    TRY(segments_append(context, &job->others, &job->folds));
    TRY(remove_spurs(context, &job->rims, &job->others, 2 * GRAZING_WIDTH));
    TRY(remove_overlaps(context, &job->rims, view_size(&model->seen), GRAZING_WIDTH / 2));
    TRY(remove_covered(context, &job->rims, &job->firm, view_size(&model->seen), GRAZING_WIDTH));
    TRY(remove_covered(context, &job->folds, &job->rims, view_size(&model->seen), GRAZING_WIDTH));
    TRY(segments_append(context, lines, &job->firm));
    TRY(segments_append(context, lines, &job->folds));
    return segments_append(context, lines, &job->rims);
}

burin_status add_grazing_lines(const draw_model *model, segment2_array *lines) {
    grazing_job job = {.model = model};
    stage timer = stage_begin(model->context, "grazing lines");
    burin_status status = stage_end(model->context, &timer, add_rims(&job, lines));
    ARRAY_FREE(&job.edges);
    ARRAY_FREE(&job.rims);
    ARRAY_FREE(&job.folds);
    ARRAY_FREE(&job.firm);
    ARRAY_FREE(&job.others);
    return status;
}
