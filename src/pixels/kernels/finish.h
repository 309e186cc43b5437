/* What a material's finish adds to its matt colour: reflections, a highlight and emission. */
#ifndef PIXELS_KERNELS_FINISH_H
#define PIXELS_KERNELS_FINISH_H

#include "pixels/kernels/tone.h"

#define finished_color KERNEL(finished_color)

/* For a varied stamp whose surfaces have these shades, and are `matt` in the light. Both colours
 * are as color_bits. `to_view` takes the samples in hand to view space. */
ints finished_color(const tile *work, size_t stamp, int kind, const reprojection *to_view,
                    const paint *shades, ints matt);

#endif
