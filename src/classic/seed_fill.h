/* Outlines and seed fills on a stencil, which lists what they mark as spans. */
#ifndef CLASSIC_SEED_FILL_H
#define CLASSIC_SEED_FILL_H

#include "base/array.h"
#include "base/pixel_line.h"
#include "burin/classic.h"

typedef struct pixel_span {
    int y, left, right;
} pixel_span;

/* A byte for each pixel of `window`: 0 where it is clear. */
typedef struct stencil {
    uint8_t *pixels;
    size_t stride;
    pixel_window window;
    ARRAY(pixel_span) marked;
} stencil;

static inline uint8_t *stencil_at(const stencil *mask, int x, int y) {
    return mask->pixels + (size_t)(y - mask->window.top) * mask->stride + (x - mask->window.left);
}

static inline bool pattern_inks(burin_pattern pattern, int x, int y) {
    return pattern >> (y % 8 * 8 + x % 8) & 1;
}

/* Marks the clear pixels that can be reached from (x, y). */
burin_status stencil_fill(burin_context *context, stencil *mask, int x, int y);

/* On a clear stencil, marks a convex face's outline and every pixel whose centre is inside it. */
burin_status stencil_cover(burin_context *context, stencil *mask, const vec2 *corners,
                           size_t count);

/* Clears the marked pixels, and the list of them. */
void stencil_wipe(stencil *mask);

#endif
