/* Reads one level of a texture, filtered between four texels. A tap is addressed first and read
 * later, so that memory has time to answer. */
#ifndef PIXELS_KERNELS_TEXELS_H
#define PIXELS_KERNELS_TEXELS_H

#include "pixels/kernels/surface.h"

#define address_at_border KERNEL(address_at_border)

/* From 0 to 1, from the image's top left. */
typedef struct texture_place {
    floats x, y;
} texture_place;

typedef struct texel_tap {
    ints corners[4];   /* in reading order; inside the image, only the first is set */
    ints across, down; /* how far the place lies toward the last, in steps */
    const mipmap_level *level;
    bool is_at_border;
} texel_tap;

INLINE floats rounded_down(floats values) { return to_floats(to_ints(values - all(0.5F))); }

INLINE floats wrap(floats coordinate, burin_wrap rule) {
    const float most_repeats = 0x1p20F;
    coordinate = bounded(coordinate, -most_repeats, most_repeats);
    if (rule == BURIN_WRAP_REPEAT)
        coordinate -= rounded_down(coordinate);
    else if (rule == BURIN_WRAP_MIRROR)
        coordinate = magnitude(coordinate - all(2) * to_floats(to_ints(coordinate * all(0.5F))));
    return bounded(coordinate, 0, 1);
}

INLINE texture_place wrapped_place(const pixel_material *material, floats u, floats v) {
    const floats half = all(0.5F);
    if (lane_bits(below(magnitude(u - half), half) & below(magnitude(v - half), half)) != ALL_LANES)
        return (texture_place){wrap(u, material->wrap_u), all(1) - wrap(v, material->wrap_v)};
    return (texture_place){u, all(1) - v};
}

/* Sets the corners of a tap whose last column and row are these. */
void address_at_border(texel_tap *tap, const pixel_material *material, ints right, ints bottom);

INLINE void address_tap(texel_tap *tap, const pixel_material *material, const mipmap_level *level,
                        texture_place place) {
    const floats half = all(TEXEL_STEPS / 2.0F);
    const ints x = __builtin_convertvector(place.x * all(level->steps[0]) + half, ints);
    const ints y = __builtin_convertvector(place.y * all(level->steps[1]) + half, ints);
    const ints right = x >> TEXEL_STEP_BITS, bottom = y >> TEXEL_STEP_BITS;
    const ints width = all_ints(level->width), left = right - 1, top = bottom - 1;
    tap->across = x & (TEXEL_STEPS - 1);
    tap->down = y & (TEXEL_STEPS - 1);
    if (material->has_square_texels && level->is_full_size) {
        tap->across = (tap->across & TEXEL_STEPS / 2) * 2;
        tap->down = (tap->down & TEXEL_STEPS / 2) * 2;
    }
    tap->level = level;
    tap->corners[0] = top * width + left;
    tap->is_at_border =
        lane_bits(left | top | ~((right - width) & (bottom - all_ints(level->height)))) != 0;
    if (tap->is_at_border)
        address_at_border(tap, material, right, bottom);
}

/* Sixteen lanes, to mix two channels of eight colours at once. */
typedef uint16_t shorts __attribute__((vector_size(32)));

typedef struct split_colors {
    shorts even, odd; /* red and blue, and green and alpha */
} split_colors;

INLINE split_colors split_bits(ints bits) {
    return (split_colors){(shorts)bits & 255, (shorts)bits >> 8};
}
INLINE ints join_bits(split_colors split) { return (ints)(split.even | split.odd << 8); }

/* From 0 to TEXEL_STEPS of the way from `a` to `b`. */
INLINE split_colors mix_split(split_colors a, split_colors b, ints steps) {
    const shorts share = (shorts)(steps | steps << 16), rest = TEXEL_STEPS - share;
    return (split_colors){(a.even * rest + b.even * share + TEXEL_STEPS / 2) >> TEXEL_STEP_BITS,
                          (a.odd * rest + b.odd * share + TEXEL_STEPS / 2) >> TEXEL_STEP_BITS};
}

INLINE uint64_t two_texels(const burin_color *texels, int32_t index) {
    uint64_t both;
    memcpy(&both, &texels[index], sizeof both);
    return both;
}

/* Each texel and the next in memory, with half the loads of two gathers. */
INLINE void gather_pairs(const burin_color *texels, const ints *at, ints pair[2]) {
    typedef uint64_t pairs __attribute__((vector_size(32)));
    floats one = (floats)(pairs){two_texels(texels, (*at)[0]), two_texels(texels, (*at)[1]),
                                 two_texels(texels, (*at)[4]), two_texels(texels, (*at)[5])};
    floats other = (floats)(pairs){two_texels(texels, (*at)[2]), two_texels(texels, (*at)[3]),
                                   two_texels(texels, (*at)[6]), two_texels(texels, (*at)[7])};
    pair[0] = (ints)__builtin_shufflevector(one, other, 0, 2, 8, 10, 4, 6, 12, 14);
    pair[1] = (ints)__builtin_shufflevector(one, other, 1, 3, 9, 11, 5, 7, 13, 15);
}

/* As color_bits. */
INLINE ints read_tap(const texel_tap *tap) {
    const burin_color *texels = tap->level->texels;
    ints read[4];
    if (tap->is_at_border) {
        for (int i = 0; i < 4; i++)
            read[i] = gather(texels, tap->corners[i]);
    } else {
        gather_pairs(texels, tap->corners, read);
        gather_pairs(texels + tap->level->width, tap->corners, read + 2);
    }
    return join_bits(mix_split(mix_split(split_bits(read[0]), split_bits(read[1]), tap->across),
                               mix_split(split_bits(read[2]), split_bits(read[3]), tap->across),
                               tap->down));
}

#endif
