/* One possible dot in each cell of a grid. A cell's rank comes from a low-discrepancy sequence, so
 * that the dots of any one tone lie evenly, and each dot is jittered to hide the grid. */
#include "base/collect.h"
#include "base/context.h"
#include "drawing/hatching/hatch.h"
#include "drawing/strokes/strokes.h"

enum { ROW_GRAIN = 4, MOST_CELLS = 1 << 26 };

static const double cell_per_spacing = 0.6, dot_width = 1.25;

/* The share of cells with a dot. It falls from the edge of shade to nothing in full light. */
static const double in_cast_shadow = 0.85, in_shade = 0.55, full_light = 0.65;

typedef struct stipple_job {
    const draw_model *model;
    const paint_scale *paint;
    double cell;
    size_t columns;
} stipple_job;

static double fraction(double value) { return value - floor(value); }

/* The inverse of the plastic number, and its square. */
static double cell_rank(size_t column, size_t row) {
    return fraction(0.7548776662466927 * (double)column + 0.5698402909980532 * (double)row);
}

static vec2 dot_place(const stipple_job *job, size_t column, size_t row) {
    const double jitter = 0.7;
    uint64_t noise = ((uint64_t)column << 32 | row) * 0x9E3779B97F4A7C15U;
    noise = (noise ^ noise >> 29) * 0xC2B2AE3D27D4EB4FU;
    vec2 shift = {(double)(noise >> 48) / 0x1p16 - 0.5,
                  (double)(noise >> 32 & 0xffff) / 0x1p16 - 0.5};
    return vec2_scale(vec2_step((vec2){(double)column + 0.5, (double)row + 0.5}, shift, jitter),
                      job->cell);
}

static bool has_dot(const stipple_job *job, surface_point seen, double rank) {
    lit_face face = light_face(job->model, seen.triangle);
    double cosine = lit_face_cosine(&face, seen.point);
    if (rank < in_cast_shadow * paint_darkness(job->paint, seen.triangle, seen.point))
        return true;
    double dimness = clamp(1 - cosine / full_light, 0, 1);
    return rank < in_shade * dimness * dimness ||
           (cosine > EDGE_OF_SHADE && lit_face_is_shadowed(&face, seen.point));
}

/* A dot is a stroke too short to see under its round caps; one of no length would be skipped. */
static burin_status stipple_rows(void *argument, chunk part, void *into) {
    const vec2 dot_run = {0.02, 0};
    const stipple_job *job = argument;
    const draw_model *model = job->model;
    segment2_array *found = into;
    for (size_t row = part.begin; row < part.end; row++) {
        TRY(context_poll(model->context));
        for (size_t column = 0; column < job->columns; column++) {
            double rank = cell_rank(column, row);
            vec2 place = dot_place(job, column, row);
            surface_point seen;
            if (rank < in_cast_shadow && cast_eye_ray(model, place, &seen) &&
                has_dot(job, seen, rank))
                TRY(ARRAY_PUSH(model->context, found,
                               (segment2){place, vec2_add(place, dot_run),
                                          .object = model_path_object(model, seen.triangle),
                                          .layer = BURIN_LAYER_HATCH}));
        }
    }
    return BURIN_OK;
}

burin_status hatch_stipple(const hatch_plan *plan, burin_drawing *drawing) {
    const draw_model *model = plan->model;
    stipple_job job = {.model = model, .paint = &plan->paint};
    job.cell = cell_per_spacing * model->options.hatch_spacing / sqrt(model->options.darkness);
    job.columns = (size_t)(drawing->size.x / job.cell);
    size_t rows = (size_t)(drawing->size.y / job.cell);
    if ((double)job.columns * (double)rows > MOST_CELLS)
        return FAIL(model->context, BURIN_ERROR_ARGUMENT,
                    "the hatch spacing is too small: stippling would take over %d dots",
                    MOST_CELLS);
    drawing->layers[BURIN_LAYER_HATCH].pen.width = dot_width;
    segment2_array dots = {0};
    burin_status status = COLLECT(model->context, rows, ROW_GRAIN, stipple_rows, &job, &dots);
    if (status == BURIN_OK)
        status = add_separate_strokes(model->context, &dots, drawing->layers);
    ARRAY_FREE(&dots);
    return status;
}
