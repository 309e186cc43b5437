/* Fills the part of a colour picture that no face covers. */
#ifndef PIXELS_BACKGROUND_H
#define PIXELS_BACKGROUND_H

#include "burin/pixels.h"

/* If `is_large`, the rows are part of more pixels than a core's cache holds. */
void background_fill(burin_buffer rows, int width, int height, burin_color color, bool is_large);

#endif
