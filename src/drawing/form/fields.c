/* A few exponential filters in a row come close to a Gaussian, at one cost for any width: see
 * Gastal and Oliveira, "Domain Transform for Edge-Aware Image and Video Processing" (2011). */
#include "drawing/form/fields.h"

#include "base/context.h"
#include "base/parallel.h"

enum { ROUNDS = 2 };

burin_status field_copy(const sample_grid *samples, const quad *field, quad **copy) {
    *copy = memory_copy(samples->model->context, field, samples->count, sizeof *field);
    return *copy ? BURIN_OK : BURIN_ERROR_MEMORY;
}

/* Each sample adds a share of its neighbour on one side, which has already had its own. In a row
 * that is mostly the last one done, and waiting for it to pass through memory would double the
 * time. */
static void sweep(const sample_grid *samples, quad *field, grid_side from, float share) {
    bool ascends = from == SIDE_LEFT || from == SIDE_ABOVE;
    uint32_t count = samples->count, step = ascends ? 1 : UINT32_MAX;
    quad last = quad_all(0);
    for (uint32_t i = ascends ? 0 : count - 1; i < count; i += step) {
        quad own = field[i];
        uint32_t before = samples->beside[i][from];
        if (before == i - step)
            field[i] = own += last * share;
        else if (before != i)
            field[i] = own += field[before] * share;
        last = own;
    }
}

/* The last lane sums the weights. */
static burin_status blur_field(void *blurs, chunk part) {
    field_blur blur = ((const field_blur *)blurs)[part.begin];
    const sample_grid *samples = blur.samples;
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

burin_status fields_blur(const field_blur *blurs, size_t count) {
    return parallel_for(blurs->samples->model->context, count, 1, blur_field, (void *)blurs);
}
