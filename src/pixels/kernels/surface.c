#include "pixels/kernels/texels.h"

/* Of two neighbouring columns or rows, either of which may lie one beyond the image. */
INLINE void bring_inside(ints second, int size, burin_wrap rule, ints pair[2]) {
    const ints last = all_ints(size - 1), zero = all_ints(0), first = second - 1;
    const bool repeats = rule == BURIN_WRAP_REPEAT;
    pair[0] = pick_ints(first >> 31 | ints_above(first, last), repeats ? last : zero, first);
    pair[1] = pick_ints(ints_above(second, last), repeats ? zero : last, second);
}

void aim_at_rim(texel_tap *tap, const paint *coat, ints right, ints bottom) {
    ints columns[2], rows[2];
    bring_inside(right, tap->level->width, coat->wrap_u, columns);
    bring_inside(bottom, tap->level->height, coat->wrap_v, rows);
    for (int i = 0; i < 4; i++)
        tap->corners[i] = rows[i / 2] * tap->level->width + columns[i % 2];
}

ints mask_is_solid(const model *shape, uint32_t triangle, const floats weights[3]) {
    const paint *coat = model_paint(shape, triangle);
    const burin_mesh *mesh = shape->mesh;
    floats scale = all(1) / (weights[0] + weights[1] + weights[2]);
    floats u = all(0), v = all(0), own = all(0), alpha = all(coat->color[3]);
    for (uint32_t k = 0, corner = 3 * triangle; k < 3; k++, corner++) {
        floats weight = weights[k] * scale;
        if (coat->texture) {
            u += weight * all(mesh->uvs[corner][0]);
            v += weight * all(mesh->uvs[corner][1]);
        }
        if (coat->has_corner_colors)
            own += weight * all((float)mesh->colors[corner].a / 255);
    }
    if (coat->texture) {
        texel_tap tap;
        aim_tap(&tap, coat, coat->texture->levels, wrapped_place(coat, u, v));
        alpha *= colors_from_bits(read_tap(&tap)).alpha / all(255);
    }
    if (coat->has_corner_colors)
        alpha *= own;
    const float rounding = 1e-5F; /* so that a cutoff of 1 keeps what is opaque */
    return at_least(alpha, all(coat->cutoff - rounding));
}
