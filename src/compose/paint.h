/* Colour buffers, whose alpha is not multiplied in. Ink is blended in sRGB, as viewers of SVG and
 * PDF do, so a drawing has the same weight in every format. */
#ifndef COMPOSE_PAINT_H
#define COMPOSE_PAINT_H

#include "base/band.h"
#include "compose/coverage/coverage.h"

void paint_rows(const burin_target *band, pixel_window rows, burin_color color);

/* Inks the covered pixels of `window`, and clears their coverage. */
void paint_coverage(const burin_target *band, coverage *mask, pixel_window window, burin_color ink);

/* Leaves black and white, opaque or clear, with an ordered pattern for each tone between. */
void paint_dither(const burin_target *band, pixel_window rows);

/* White for a pale ink and black for any other, since a line of dots would be broken. */
burin_color one_bit_ink(burin_color ink);

#endif
