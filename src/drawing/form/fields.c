/* A few exponential filters in a row come close to a Gaussian, at one cost for any width: see
 * Gastal and Oliveira, "Domain Transform for Edge-Aware Image and Video Processing" (2011). */
#include "drawing/form/fields.h"

#include "base/context.h"
#include "base/parallel.h"

enum { ROUNDS = 2 };

typedef struct blur_job {
    const sample_grid *samples;
    const field_blur *blurs;
} blur_job;

burin_status field_copy(const sample_grid *samples, const quad *field, quad **copy) {
    *copy = memory_copy(samples->model->context, field, samples->count, sizeof *field);
    return *copy ? BURIN_OK : BURIN_ERROR_MEMORY;
}

/* Each sample takes a share from its neighbour on one side, which has already had its own. */
static void sweep(const sample_grid *samples, quad *field, grid_side from, float share) {
    bool ascends = from == SIDE_LEFT || from == SIDE_ABOVE;
    for (uint32_t n = 0; n < samples->count; n++) {
        uint32_t i = ascends ? n : samples->count - 1 - n;
        uint32_t before = samples->items[i].beside[from];
        field[i] = field[i] * (1 - share) + field[before] * (before == i ? 0 : share);
    }
}

/* The last lane sums the weights, which fall short near a rim. */
static burin_status blur_field(void *argument, chunk part) {
    const blur_job *job = argument;
    const sample_grid *samples = job->samples;
    field_blur blur = job->blurs[part.begin];
    double variance = blur.deviation * blur.deviation / (2 * ROUNDS);
    float share = (float)(1 + (1 - sqrt(1 + 4 * variance)) / (2 * variance));
    for (uint32_t i = 0; i < samples->count; i++)
        blur.field[i][3] = 1;
    for (unsigned pass = 0; pass < ROUNDS * SIDE_COUNT; pass++)
        sweep(samples, blur.field, (grid_side)(pass % SIDE_COUNT ^ pass / SIDE_COUNT % 2), share);
    for (uint32_t i = 0; i < samples->count; i++)
        blur.field[i] /= blur.field[i][3];
    return BURIN_OK;
}

burin_status fields_blur(const sample_grid *samples, const field_blur *blurs, size_t count) {
    blur_job job = {samples, blurs};
    return parallel_for(samples->model->context, count, 1, blur_field, &job);
}
