#include "drawing/lines/surface_lines.h"

#include "base/collect.h"
#include "drawing/casting/casts.h"

enum { GRAIN = 128 };

typedef struct surface_job {
    const draw_model *model;
    const surface_segment *segments;
    line_kind kind;
} surface_job;

static segment2 style_on(const surface_job *job, uint32_t triangle) {
    bool is_form = job->kind == LINE_FORM;
    return (segment2){.object = model_path_object(job->model, triangle),
                      .layer = is_form ? BURIN_LAYER_FORM : BURIN_LAYER_TANGENT,
                      .noise = is_form ? NOISE_POSSIBLE : NOISE_NEVER,
                      .source = model_line_source(job->model, 3 * triangle, job->kind)};
}

static burin_status add_chunk(void *argument, chunk part, void *found) {
    const surface_job *job = argument;
    const draw_model *model = job->model;
    cast_scratch scratch = {.model = model};
    segment3_array visible = {0};
    burin_status status = BURIN_OK;
    for (size_t i = part.begin; i < part.end && status == BURIN_OK; i++) {
        const surface_segment *own = &job->segments[i];
        status =
            find_visible_parts(&scratch, own->line, model_normal(model, own->triangle), &visible);
        if (status == BURIN_OK && visible.count > 0)
            status = add_projected(model->context, &model->seen, &visible,
                                   style_on(job, own->triangle), found);
    }
    cast_scratch_clear(&scratch);
    ARRAY_FREE(&visible);
    return status;
}

burin_status add_surface_lines(const draw_model *model, const surface_segment_array *segments,
                               line_kind kind, segment2_array *lines) {
    surface_job job = {model, segments->items, kind};
    return COLLECT(model->context, segments->count, GRAIN, add_chunk, &job, lines);
}
