#include "pixels/kernels/texels.h"

/* Of two neighbouring columns or rows, either of which may lie one beyond the image. */
INLINE void bring_inside(ints second, int size, burin_wrap rule, ints pair[2]) {
    const ints last = all_ints(size - 1), zero = all_ints(0), first = second - 1;
    const bool repeats = rule == BURIN_WRAP_REPEAT;
    pair[0] = pick_ints(first >> 31 | ints_above(first, last), repeats ? last : zero, first);
    pair[1] = pick_ints(ints_above(second, last), repeats ? zero : last, second);
}

void address_at_border(texel_tap *tap, const pixel_material *material, ints right, ints bottom) {
    ints columns[2], rows[2];
    bring_inside(right, tap->level->width, material->wrap_u, columns);
    bring_inside(bottom, tap->level->height, material->wrap_v, rows);
    for (int i = 0; i < 4; i++)
        tap->corners[i] = rows[i / 2] * tap->level->width + columns[i % 2];
}
