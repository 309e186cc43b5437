/* A few colours to stand for a picture's many. giflib's own choice keeps five bits a channel, which
 * turns white paper grey and smooth shading into bands. */
#ifndef WRITE_IMAGES_PALETTE_H
#define WRITE_IMAGES_PALETTE_H

#include "base/array.h"

enum { PALETTE_COLORS = 255 };

/* Starts as all zeros, and can be fitted again and again. */
typedef struct palette {
    burin_color colors[PALETTE_COLORS];
    int count;
    uint32_t *cells; /* for each cell of colour space: 1 + its place in `bins`, or 0 */
    ARRAY(struct bin) bins;
} palette;

/* Alpha is not looked at. */
burin_status palette_fit(burin_context *context, palette *fitted, const burin_color *pixels,
                         size_t count);
/* For one of the pixels that it was fitted to. */
uint8_t palette_index(const palette *fitted, burin_color pixel);
void palette_free(palette *fitted);

#endif
