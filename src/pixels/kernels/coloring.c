/* Gives each visible sample its colour, and turns the sums of the samples into pixels. */
#include "pixels/kernels/facets.h"
#include "pixels/kernels/tone.h"

/* The alpha of the black that a shadow lays on the ground. */
static const float GROUND_SHADOW = 0.22F;

/* Where colours go, and what is the same for them all. */
typedef struct easel {
    ints background;
    colors sole_shades; /* if `is_plain`: one paint covers everything, and it does not vary */
    burin_buffer canvas;
    bool is_only, is_plain;
} easel;

INLINE colors corner_color(const tile *work, size_t patch, bool is_mixed) {
    facets of;
    const triple weights = corner_weights(work, patch, is_mixed, &of);
    load_facets(work, patch, is_mixed, FACET_REST, &of);
    colors sum = colors_scale(colors_from_bits((ints)of.corner_colors[0]), weights.x);
    sum = colors_step(sum, colors_from_bits((ints)of.corner_colors[1]), weights.y);
    return colors_step(sum, colors_from_bits((ints)of.corner_colors[2]), weights.z);
}

INLINE floats shade_of(floats channel) {
    return channel * all(1 / (255 * (1 + SRGB_OFFSET))) + all(SRGB_OFFSET / (1 + SRGB_OFFSET));
}

INLINE colors tinted(colors shades, colors tint, const paint *coat) {
    if (coat->alpha == BURIN_ALPHA_BLEND)
        shades.alpha *= tint.alpha * all(1.0F / 255);
    return (colors){shades.red * shade_of(tint.red), shades.green * shade_of(tint.green),
                    shades.blue * shade_of(tint.blue), shades.alpha};
}

INLINE colors painted_shades(const tile *work, size_t patch, int kind, const paint *coat) {
    colors shades = paint_shades(coat);
    if (coat->texture)
        shades = tinted(shades, colors_from_bits(work->patches.texels[patch]), coat);
    if (coat->has_corner_colors)
        shades = tinted(shades, corner_color(work, patch, kind & PATCH_MIXED), coat);
    return shades;
}

static colors mixed_shades(const tile *work, size_t patch, int kind) {
    colors shades = {0};
    for (unsigned left = lane_bits(covered_lanes(work, patch, kind)); left;) {
        ints lanes;
        colors own =
            painted_shades(work, patch, kind, take_paint(work, patch, kind, &left, &lanes));
        shades = (colors){pick(lanes, own.red, shades.red), pick(lanes, own.green, shades.green),
                          pick(lanes, own.blue, shades.blue), pick(lanes, own.alpha, shades.alpha)};
    }
    return shades;
}

INLINE ints varied_color(const tile *work, size_t patch, int kind, const easel *on) {
    colors shades = on->sole_shades;
    if (!on->is_plain)
        shades = kind & PATCH_MIXED && !work->shot->sole_paint
                     ? mixed_shades(work, patch, kind)
                     : painted_shades(work, patch, kind, paint_at(work, patch, 0));
    return lit_color(shades, work->patches.shadings[patch].tone);
}

INLINE ints even_color(const tile *work, size_t patch, int kind) {
    const ints is_dark = lanes_of(work->dark[patch]);
    if (kind & PATCH_MIXED)
        return gather(work->facets.colors, work->patches.facets[patch] + (is_dark & MOST_FACETS));
    return pick_ints(is_dark, load_value(work, patch, false, work->facets.colors[1]),
                     load_value(work, patch, false, work->facets.colors[0]));
}

INLINE char *patch_on_canvas(const tile *work, size_t patch, burin_buffer canvas) {
    const patch_place *place = &work->patch_places[patch];
    return (char *)canvas.data + place->row * canvas.stride + place->column * sizeof(burin_color);
}

INLINE void store_block(const tile *work, size_t block, ints row) {
    const burin_buffer canvas = work->canvas;
    char *to = patch_on_canvas(work, block * BLOCK_PATCHES, canvas);
    for (size_t y = 0; y < BLOCK_SIDE; y++)
        memcpy(to + y * canvas.stride, &row, sizeof row);
}

INLINE void store_pixels(const tile *work, size_t patch, burin_buffer canvas, ints shown) {
    char *to = patch_on_canvas(work, patch, canvas);
    for (int row = 0; row < PATCH_HEIGHT; row++, to += canvas.stride)
        memcpy(to, (const char *)&shown + sizeof shown / PATCH_HEIGHT * (size_t)row,
               sizeof shown / PATCH_HEIGHT);
}

/* Puts a colour behind what the earlier layers of these samples hold. */
INLINE void add_behind(tile *work, size_t patch, colors color, floats alpha) {
    floats share = work->clearness[patch] * alpha;
    color.alpha = all(1);
    work->sums[patch] = colors_step(work->sums[patch], color, share);
    work->clearness[patch] -= share;
}

INLINE void color_patch(tile *work, size_t patch, int kind, const easel *on) {
    const ints bits =
        kind & PATCH_VARIED ? varied_color(work, patch, kind, on) : even_color(work, patch, kind);
    if (on->is_only) {
        store_pixels(work, patch, on->canvas,
                     kind & PATCH_MIXED ? (ints)pick_by_sign(work->visible.ids[patch],
                                                             (floats)on->background, (floats)bits)
                                        : bits);
    } else {
        const colors color = colors_from_bits(bits & covered_lanes(work, patch, kind));
        add_behind(work, patch, color, color.alpha * all(1.0F / 255));
    }
}

static void open_sums(tile *work, uint64_t blocks) {
    EACH_PATCH(patch, blocks & ~work->summed_blocks)
    work->sums[patch] = (colors){all(0), all(0), all(0), all(0)};
    work->summed_blocks |= blocks;
}

INLINE ints background_bits(const tile *work) {
    return all_ints(color_bits(work->shot->options.background));
}

void color_layer(tile *work, bool is_only) {
    const paint *sole = work->shot->sole_paint;
    easel on = {.background = background_bits(work),
                .canvas = work->canvas,
                .is_only = is_only,
                .is_plain = sole && !paint_is_varied(sole)};
    if (on.is_plain)
        on.sole_shades = paint_shades(sole);
    if (!is_only)
        open_sums(work, work->visible.blocks);
    EACH_BIT(block, work->patches.plain_blocks)
    store_block(work, block, all_ints(work->patches.plain_colors[block]));
    FOR_EVEN(color_patch, work, &on);
    FOR_VARIED(color_patch, work, &on);
}

void color_ground(tile *work) {
    const colors black = {all(0), all(0), all(0), all(0)};
    EACH_PATCH(patch, work->shadowed.blocks)
    if (work->dark[patch]) {
        open_sums(work, (uint64_t)1 << patch_block);
        add_behind(work, patch, black, keep(lanes_of(work->dark[patch]), all(GROUND_SHADOW)));
    }
}

/* The background goes under the picture as an image viewer would put it under a transparent one. */
void resolve_sums(tile *work, int samples) {
    const ints bits = background_bits(work);
    const colors background = colors_from_bits(bits);
    EACH_PATCH(patch, work->summed_blocks) {
        colors own = colors_scale(work->sums[patch], all(1 / (float)samples));
        floats behind = most(all(1) - own.alpha, all(0)) * background.alpha * all(1.0F / 255);
        floats alpha = own.alpha + behind;
        colors both = colors_scale(colors_step(own, background, behind), all(1) / alpha);
        both.alpha = alpha * all(255);
        store_pixels(work, patch, work->canvas,
                     pick_ints(above(own.alpha, all(0)), colors_to_bits(both), bits));
    }
}
