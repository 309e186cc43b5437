/* The samples taken together in blocks of two by two. A field that is smoothed widely loses nothing
 * there, and takes a quarter of the work. */
#ifndef DRAWING_FORM_COARSE_GRID_H
#define DRAWING_FORM_COARSE_GRID_H

#include "drawing/form/fields.h"

/* Starts as all zeros. A block has a sample for each part of it that is linked together. */
typedef struct coarse_grid {
    const sample_grid *fine;
    sample_grid samples; /* without `numbers` and `depths` */
    uint32_t *parents;   /* by fine sample */
} coarse_grid;

/* Clear it after a failure too. */
burin_status coarse_grid_make(const sample_grid *fine, coarse_grid *coarse);
void coarse_grid_clear(coarse_grid *coarse);

/* `deviation` is in fine cells, and includes what averaging and interpolating add. */
field_blur coarse_blur(const coarse_grid *coarse, quad *field, double deviation);

/* A coarse field, interpolated at a fine sample. */
static inline quad coarse_field_at(const coarse_grid *coarse, const quad *field, uint32_t number) {
    const sample *own = &coarse->fine->items[number];
    return field_toward(&coarse->samples, field, coarse->parents[number],
                        (quad){own->column % 2 ? 0.25F : -0.25F, own->row % 2 ? 0.25F : -0.25F});
}

#endif
