#include "drawing/form/coarse_grid.h"

#include "base/context.h"

/* A sample's neighbour on the left or above is in its block if its column or row is odd. */
static uint32_t find_parent(coarse_grid *coarse, uint32_t number) {
    const sample *own = &coarse->fine->items[number];
    uint32_t left = coarse->fine->beside[number][SIDE_LEFT];
    uint32_t above = coarse->fine->beside[number][SIDE_ABOVE];
    if (own->column % 2 == 1 && left != number)
        return coarse->parents[left];
    if (own->row % 2 == 1 && above != number)
        return coarse->parents[above];
    return coarse->samples.count++;
}

/* Blocks are numbered row by row, as a blur needs. */
static void find_parents(coarse_grid *coarse) {
    const sample_grid *fine = coarse->fine;
    for (uint32_t upper = 0, end; upper < fine->count; upper = end) {
        unsigned row = fine->items[upper].row / 2U * 2;
        uint32_t middle = fine->row_starts[row + 1], lower = middle;
        end = row + 1 < fine->grid.rows ? fine->row_starts[row + 2] : middle;
        while (upper < middle || lower < end) {
            bool is_upper = lower == end || (upper < middle && fine->items[upper].column <=
                                                                   fine->items[lower].column);
            uint32_t number = is_upper ? upper++ : lower++;
            coarse->parents[number] = find_parent(coarse, number);
        }
    }
}

static void link_parents(const coarse_grid *coarse, uint32_t number, grid_side back) {
    uint32_t parent = coarse->parents[number];
    uint32_t before = coarse->parents[coarse->fine->beside[number][back]];
    if (before < parent) {
        coarse->samples.beside[parent][back] = before;
        coarse->samples.beside[before][back + 1] = parent;
    }
}

/* A coarse sample takes its point and its triangle from the first of its fine ones. */
static void fill_samples(const coarse_grid *coarse) {
    const sample_grid *samples = &coarse->samples;
    for (uint32_t i = 0; i < samples->count; i++)
        for (grid_side side = 0; side < SIDE_COUNT; side++)
            samples->beside[i][side] = i;
    for (uint32_t i = coarse->fine->count; i-- > 0;) {
        sample own = coarse->fine->items[i];
        if (own.column % 2 == 0)
            link_parents(coarse, i, SIDE_LEFT);
        if (own.row % 2 == 0)
            link_parents(coarse, i, SIDE_ABOVE);
        own.column /= 2;
        own.row /= 2;
        samples->items[coarse->parents[i]] = own;
    }
}

/* The last lane counts. */
static void average_normals(const coarse_grid *coarse) {
    quad *normals = coarse->samples.normals;
    for (uint32_t i = 0; i < coarse->samples.count; i++)
        normals[i] = quad_all(0);
    for (uint32_t i = 0; i < coarse->fine->count; i++)
        normals[coarse->parents[i]] +=
            coarse->fine->normals[i] * (quad){1, 1, 1, 0} + (quad){0, 0, 0, 1};
    for (uint32_t i = 0; i < coarse->samples.count; i++)
        normals[i] /= normals[i][3];
}

burin_status coarse_grid_make(const sample_grid *fine, coarse_grid *coarse) {
    *coarse =
        (coarse_grid){fine, {.model = fine->model, .figure_size = fine->figure_size / 2}, NULL};
    TRY(ALLOCATE(fine->model->context, coarse->parents, fine->count));
    find_parents(coarse);
    TRY(samples_allocate(&coarse->samples));
    fill_samples(coarse);
    average_normals(coarse);
    return BURIN_OK;
}

void coarse_grid_clear(coarse_grid *coarse) {
    samples_clear(&coarse->samples);
    memory_free(coarse->parents);
}

field_blur coarse_blur(const coarse_grid *coarse, quad *field, double deviation) {
    const double added_variance = 1, least_variance = 0.01;
    return (field_blur){&coarse->samples, field,
                        sqrt(greater(deviation * deviation - added_variance, least_variance)) / 2};
}
