/* A surface's own colour: textures, corner colours and alpha masks. */
#ifndef PIXELS_KERNELS_SURFACE_H
#define PIXELS_KERNELS_SURFACE_H

#include "pixels/kernels/kernels.h"

#define mask_is_solid KERNEL(mask_is_solid)

/* alpha_mask.c: where a masked triangle is not cut away. `weights` are in proportion to those of
 * its corners. */
ints mask_is_solid(const clustered_mesh *shape, uint32_t triangle, const floats weights[3]);

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a colour in memory has red lowest");

INLINE int32_t color_bits(burin_color color) {
    return (int32_t)(color.r | (uint32_t)color.g << 8 | (uint32_t)color.b << 16 |
                     (uint32_t)color.a << 24);
}

INLINE colors colors_from_bits(ints bits) {
    return (colors){to_floats(bits & 255), to_floats(bits >> 8 & 255), to_floats(bits >> 16 & 255),
                    to_floats((ints)((words)bits >> 24))};
}

INLINE ints colors_to_bits(colors bytes) {
    return pack_bytes(bytes.red, bytes.green, bytes.blue, bytes.alpha);
}

INLINE colors colors_scale(colors a, floats s) {
    return (colors){a.red * s, a.green * s, a.blue * s, a.alpha * s};
}
INLINE colors colors_step(colors from, colors way, floats s) {
    return (colors){from.red + way.red * s, from.green + way.green * s, from.blue + way.blue * s,
                    from.alpha + way.alpha * s};
}

#endif
