#include "drawing/lines/tangent_lines.h"

#include "base/collect.h"
#include "base/stats.h"
#include "drawing/lines/fillets.h"
#include "drawing/lines/noise.h"
#include "drawing/strokes/overlaps.h"

enum { GRAIN = 1 << 12 };

/* In picture units: nearer a heavier line, a tangent edge would only thicken it. */
static const double CLEARANCE = 0.8;
/* Likewise: a shorter one reads as a dot, even where it touches such a line. */
static const double SHORTEST_TANGENT = 4;

typedef struct tangent_job {
    const draw_model *model;
    bool *is_narrow; /* by surface; NULL if every edge is drawn */
    surface_segment_array edges;
    segment2_array seen, heavier;
} tangent_job;

static bool is_beside_narrow(const tangent_job *job, uint32_t corner) {
    return job->is_narrow && job->is_narrow[surfaces_number(job->model->surfaces, corner / 3)];
}

/* The edge's other corner in its own object. Parts that touch put more corners in the ring. */
static uint32_t tangent_twin(const draw_model *model, uint32_t corner) {
    uint32_t twin = model->ring[corner];
    while (twin != corner && !(has_tangent_edge(model, twin) &&
                               model_object(model, twin / 3) == model_object(model, corner / 3)))
        twin = model->ring[twin];
    return twin;
}

static burin_status find_in_chunk(void *argument, chunk part, void *into) {
    const tangent_job *job = argument;
    const draw_model *model = job->model;
    surface_segment_array *found = into;
    for (uint32_t corner = 3 * (uint32_t)part.begin; corner < 3 * part.end; corner++) {
        if (!has_tangent_edge(model, corner))
            continue;
        uint32_t twin = tangent_twin(model, corner);
        if (twin <= corner && !is_beside_narrow(job, corner) && !is_beside_narrow(job, twin))
            TRY(ARRAY_PUSH(
                model->context, found,
                (surface_segment){model_edge(model, corner), corner, LINE_TANGENT, NOISE_NEVER}));
    }
    return BURIN_OK;
}

/* A search for surfaces can find chance ones, whose edges are short and meet no other line. */
static burin_status drop_scraps(tangent_job *job) {
    const draw_model *model = job->model;
    bool has_risk = false;
    for (segment2 *line = job->seen.items; line < job->seen.items + job->seen.count; line++)
        if (!model_is_solid(model, line->source.object)) {
            line->noise = NOISE_POSSIBLE;
            has_risk = true;
        }
    if (!has_risk)
        return BURIN_OK;
    TRY(segments_append(model->context, &job->seen, &job->heavier));
    TRY(remove_noise(model->context, &job->seen, view_size(&model->seen), 0));
    while (job->seen.count > 0 && is_visible_line(&job->seen.items[job->seen.count - 1]))
        job->seen.count--;
    return BURIN_OK;
}

static burin_status thin_out(tangent_job *job, const segment2_array *lines) {
    const draw_model *model = job->model;
    for (size_t i = 0; i < lines->count; i++)
        if (is_visible_line(&lines->items[i]))
            TRY(ARRAY_PUSH(model->context, &job->heavier, lines->items[i]));
    TRY(drop_scraps(job));
    vec2 size = view_size(&model->seen);
    TRY(remove_covered(model->context, &job->seen, &job->heavier, size, CLEARANCE));
    for (size_t i = 0; i < job->seen.count; i++)
        job->seen.items[i].noise = NOISE_NEVER;
    return remove_noise(model->context, &job->seen, size, SHORTEST_TANGENT);
}

static burin_status find_fillets(void *argument) {
    tangent_job *job = argument;
    TRY(find_narrow_fillets(job->model, &job->is_narrow));
    return add_fillet_middles(job->model, job->is_narrow, &job->edges);
}

static burin_status add_lines(tangent_job *job, serial_task before, segment2_array *lines) {
    const draw_model *model = job->model;
    bool thins = model->options.tangents != BURIN_TANGENTS_ALL && !model->options.exact;
    TRY(thins ? parallel_both(model->context, before, (serial_task){find_fillets, job})
              : before.run(before.job));
    TRY(COLLECT(model->context, model->mesh->triangle_count, GRAIN, find_in_chunk, job,
                &job->edges));
    TRY(add_surface_lines(model, &job->edges, BURIN_LAYER_TANGENT, &job->seen));
    if (thins && job->seen.count > 0)
        TRY(thin_out(job, lines));
    return segments_append(model->context, lines, &job->seen);
}

burin_status add_tangent_lines(const draw_model *model, serial_task before, segment2_array *lines) {
    if (model->options.tangents == BURIN_TANGENTS_NONE || model->surfaces->surface_count == 0)
        return before.run(before.job);
    tangent_job job = {.model = model};
    stage timer = stage_begin(model->context, "tangent edges");
    burin_status status = stage_end(model->context, &timer, add_lines(&job, before, lines));
    memory_free(job.is_narrow);
    ARRAY_FREE(&job.edges);
    ARRAY_FREE(&job.seen);
    ARRAY_FREE(&job.heavier);
    return status;
}
