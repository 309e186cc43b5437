/* A few exponential filters in a row come close to a Gaussian, at one cost for any width: see
 * Gastal and Oliveira, "Domain Transform for Edge-Aware Image and Video Processing" (2011). */
#include "drawing/form/fields.h"

#include "base/context.h"
#include "base/parallel.h"

enum { ROUNDS = 2 };

/* A neighbour in the row is at most seven samples away, on a coarse grid. */
enum { RECENT = 8 };

burin_status field_copy(const sample_grid *samples, const quad *field, quad **copy) {
    *copy = memory_copy(samples->model->context, field, samples->count, sizeof *field);
    return *copy ? BURIN_OK : BURIN_ERROR_MEMORY;
}

/* Each sample adds a share of its neighbour in the row, which has already had its own, and then of
 * that in the column. The first is mostly the last one done, which need not pass through memory. */
static inline void sweep(const sample_grid *samples, quad *field, bool ascends, float share) {
    uint32_t count = samples->count, step = ascends ? 1 : UINT32_MAX;
    quad last = quad_all(0), recent[RECENT] = {0};
    for (uint32_t i = ascends ? 0 : count - 1; i < count; i += step) {
        uint32_t in_row = samples->beside[i][ascends ? SIDE_LEFT : SIDE_RIGHT];
        uint32_t in_column = samples->beside[i][ascends ? SIDE_ABOVE : SIDE_BELOW];
        if (in_row != i - step)
            last = in_row != i ? recent[in_row % RECENT] : quad_all(0);
        recent[i % RECENT] = last = field[i] + last * share;
        field[i] = in_column != i ? last + field[in_column] * share : last;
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
    for (int round = 0; round < ROUNDS; round++) {
        sweep(samples, blur.field, round % 2 == 0, share);
        sweep(samples, blur.field, round % 2 == 1, share);
    }
    for (uint32_t i = 0; i < samples->count; i++)
        blur.field[i] /= blur.field[i][3];
    return BURIN_OK;
}

burin_status fields_blur(const field_blur *blurs, size_t count) {
    return parallel_for(blurs->samples->model->context, count, 1, blur_field, (void *)blurs);
}
