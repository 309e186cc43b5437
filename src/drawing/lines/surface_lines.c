#include "drawing/lines/surface_lines.h"

#include "base/collect.h"
#include "drawing/casting/casts.h"

enum { GRAIN = 128 };

typedef struct surface_job {
    const draw_model *model;
    const surface_segment *segments;
    burin_layer layer;
} surface_job;

static segment2 style_of(const surface_job *job, const surface_segment *own) {
    return (segment2){.object = model_path_object(job->model, own->corner / 3),
                      .layer = (uint8_t)job->layer,
                      .noise = (uint8_t)own->noise,
                      .source = model_line_source(job->model, own->corner, own->kind)};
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
            find_visible_parts(&scratch, own->line, model_normal(model, own->corner / 3), &visible);
        if (status == BURIN_OK && visible.count > 0)
            status =
                add_projected(model->context, &model->seen, &visible, style_of(job, own), found);
    }
    cast_scratch_clear(&scratch);
    ARRAY_FREE(&visible);
    return status;
}

burin_status add_surface_lines(const draw_model *model, const surface_segment_array *segments,
                               burin_layer layer, segment2_array *lines) {
    surface_job job = {model, segments->items, layer};
    return COLLECT(model->context, segments->count, GRAIN, add_chunk, &job, lines);
}
