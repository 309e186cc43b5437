/* Gives each visible sample its colour, and turns the sums of the samples into pixels. */
#include "pixels/kernels/facets.h"
#include "pixels/kernels/finish.h"
#include "pixels/kernels/tone.h"

/* Where colours go, and what is the same for them all. */
typedef struct color_target {
    ints background;
    paint sole_shades; /* if `is_plain`: one material covers everything, and it does not vary */
    burin_buffer canvas;
    reprojection to_view; /* if a finish shows */
    bool is_only, is_plain, has_unlit;
} color_target;

INLINE colors corner_color(const tile *work, size_t stamp, bool is_mixed) {
    facets of;
    const triple weights = corner_weights(work, stamp, is_mixed, &of);
    load_facets(work, stamp, is_mixed, FACET_REST, &of);
    colors sum = colors_scale(colors_from_bits((ints)of.corner_colors[0]), weights.x);
    sum = colors_step(sum, colors_from_bits((ints)of.corner_colors[1]), weights.y);
    return colors_step(sum, colors_from_bits((ints)of.corner_colors[2]), weights.z);
}

INLINE floats shade_of(floats channel) {
    return channel * all(1 / (255 * (1 + SRGB_OFFSET))) + all(SRGB_OFFSET / (1 + SRGB_OFFSET));
}

INLINE paint tinted(paint shades, colors tint, const pixel_material *material) {
    if (material->alpha == BURIN_ALPHA_BLEND)
        shades.alpha *= tint.alpha * all(1.0F / 255);
    return (paint){shades.red * shade_of(tint.red), shades.green * shade_of(tint.green),
                   shades.blue * shade_of(tint.blue), shades.alpha, shades.coolness};
}

INLINE paint varied_shades(const tile *work, size_t stamp, int kind,
                           const pixel_material *material) {
    paint shades = material_shades(material);
    if (material->textures[TEXTURE_COLOR])
        shades =
            tinted(shades, colors_from_bits(work->stamps.texels[TEXTURE_COLOR][stamp]), material);
    if (material->has_corner_colors)
        shades = tinted(shades, corner_color(work, stamp, kind & STAMP_MIXED), material);
    return shades;
}

static paint mixed_shades(const tile *work, size_t stamp, int kind) {
    paint shades = {0};
    for (unsigned left = lane_bits(covered_lanes(work, stamp, kind)); left;) {
        ints lanes;
        paint own =
            varied_shades(work, stamp, kind, take_material(work, stamp, kind, &left, &lanes));
        shades = (paint){pick(lanes, own.red, shades.red), pick(lanes, own.green, shades.green),
                         pick(lanes, own.blue, shades.blue), pick(lanes, own.alpha, shades.alpha),
                         pick(lanes, own.coolness, shades.coolness)};
    }
    return shades;
}

static unsigned unlit_lanes(const tile *work, size_t stamp, int kind) {
    if (work->frame->sole_material)
        return work->frame->sole_material->is_unlit ? ALL_LANES : 0;
    unsigned unlit = 0;
    EACH_BIT(lane, lane_bits(covered_lanes(work, stamp, kind)))
    unlit |= (unsigned)material_at(work, stamp, (int)lane)->is_unlit << lane;
    return unlit;
}

INLINE ints varied_color(const tile *work, size_t stamp, int kind, bool has_finish,
                         const color_target *on) {
    paint shades = on->sole_shades;
    if (!on->is_plain)
        shades = kind & STAMP_MIXED && !work->frame->sole_material
                     ? mixed_shades(work, stamp, kind)
                     : varied_shades(work, stamp, kind, material_at(work, stamp, 0));
    ints lit = lit_color(shades, work->stamps.shadings[stamp].tone);
    if (has_finish)
        lit = finished_color(work, stamp, kind, &on->to_view, &shades, lit);
    return on->has_unlit
               ? pick_ints(lanes_of(unlit_lanes(work, stamp, kind)), unlit_color(shades), lit)
               : lit;
}

INLINE ints constant_color(const tile *work, size_t stamp, int kind) {
    const ints is_dark = lanes_of(work->dark[stamp]);
    if (kind & STAMP_MIXED)
        return gather(work->facets.colors, work->stamps.facets[stamp] + (is_dark & MOST_FACETS));
    return pick_ints(is_dark, load_value(work, stamp, false, work->facets.colors[1]),
                     load_value(work, stamp, false, work->facets.colors[0]));
}

INLINE char *stamp_on_canvas(const tile *work, size_t stamp, burin_buffer canvas) {
    const stamp_place *place = &work->stamp_places[stamp];
    return (char *)canvas.data + place->row * canvas.stride + place->column * sizeof(burin_color);
}

INLINE void store_block(const tile *work, size_t block, ints row) {
    const burin_buffer canvas = work->canvas;
    char *to = stamp_on_canvas(work, block * BLOCK_STAMPS, canvas);
    for (size_t y = 0; y < BLOCK_SIDE; y++)
        memcpy(to + y * canvas.stride, &row, sizeof row);
}

INLINE void store_pixels(const tile *work, size_t stamp, burin_buffer canvas, ints shown) {
    char *to = stamp_on_canvas(work, stamp, canvas);
    for (int row = 0; row < STAMP_HEIGHT; row++, to += canvas.stride)
        memcpy(to, (const char *)&shown + sizeof shown / STAMP_HEIGHT * (size_t)row,
               sizeof shown / STAMP_HEIGHT);
}

INLINE void color_plain(const tile *work, size_t block) {
    const int32_t place = work->stamps.plain_facets[block];
    const uint64_t dark = block_bits(work->dark, block);
    if (dark == 0 || dark == UINT64_MAX) {
        store_block(work, block, all_ints(work->facets.colors[dark & 1][place]));
        return;
    }
    const ints lit = all_ints(work->facets.colors[0][place]);
    const ints shaded = all_ints(work->facets.colors[1][place]);
    for (size_t i = 0, stamp = block * BLOCK_STAMPS; i < BLOCK_STAMPS; i++, stamp++)
        store_pixels(work, stamp, work->canvas,
                     pick_ints(lanes_of(work->dark[stamp]), shaded, lit));
}

/* Puts a colour behind what the earlier layers of these samples hold. */
INLINE void add_behind(tile *work, size_t stamp, colors color, floats alpha) {
    floats share = work->clearness[stamp] * alpha;
    color.alpha = all(1);
    work->sums[stamp] = colors_step(work->sums[stamp], color, share);
    work->clearness[stamp] -= share;
}

INLINE void color_stamp(tile *work, size_t stamp, int kind, bool has_finish,
                        const color_target *on) {
    const ints bits = kind & STAMP_VARIED ? varied_color(work, stamp, kind, has_finish, on)
                                          : constant_color(work, stamp, kind);
    if (on->is_only) {
        store_pixels(work, stamp, on->canvas,
                     kind & STAMP_MIXED ? (ints)pick_by_sign(work->visible.ids[stamp],
                                                             (floats)on->background, (floats)bits)
                                        : bits);
    } else {
        const colors color = colors_from_bits(bits & covered_lanes(work, stamp, kind));
        add_behind(work, stamp, color, color.alpha * all(1.0F / 255));
    }
}

static void open_sums(tile *work, uint64_t blocks) {
    EACH_STAMP(stamp, blocks & ~work->summed_blocks)
    work->sums[stamp] = (colors){all(0), all(0), all(0), all(0)};
    work->summed_blocks |= blocks;
}

INLINE ints background_bits(const tile *work) {
    return all_ints(color_bits(work->frame->options.background));
}

static void color_finished(tile *work, color_target on) {
    on.to_view = reprojection_out(&work->eye, &work->frame->in_view.from_render);
    FOR_VARIED(color_stamp, work, true, &on);
}

void color_layer(tile *work, bool is_only) {
    const pixel_material *sole = work->frame->sole_material;
    color_target on = {.background = background_bits(work),
                       .canvas = work->canvas,
                       .is_only = is_only,
                       .is_plain = sole && !material_is_varied(sole),
                       .has_unlit = work->frame->has_unlit};
    if (on.is_plain)
        on.sole_shades = material_shades(sole);
    if (!is_only)
        open_sums(work, work->visible.blocks);
    EACH_BIT(block, work->stamps.plain_blocks) color_plain(work, block);
    FOR_CONSTANT(color_stamp, work, false, &on);
    if (work->frame->finish >= frame_least_finish(work->frame))
        color_finished(work, on);
    else
        FOR_VARIED(color_stamp, work, false, &on);
}

void color_ground(tile *work) {
    const colors black = {all(0), all(0), all(0), all(0)};
    EACH_STAMP(stamp, work->shaded_blocks)
    if (lane_bits(above(work->ground_shade[stamp], all(0)))) {
        open_sums(work, (uint64_t)1 << stamp_block);
        add_behind(work, stamp, black, work->ground_shade[stamp]);
    }
}

/* The background goes under the picture as an image viewer would put it under a transparent one. */
void resolve_sums(tile *work, int samples) {
    const ints bits = background_bits(work);
    const colors background = colors_from_bits(bits);
    EACH_STAMP(stamp, work->summed_blocks) {
        colors own = colors_scale(work->sums[stamp], all(1 / (float)samples));
        floats behind = most(all(1) - own.alpha, all(0)) * background.alpha * all(1.0F / 255);
        floats alpha = own.alpha + behind;
        colors both = colors_scale(colors_step(own, background, behind), all(1) / alpha);
        both.alpha = alpha * all(255);
        store_pixels(work, stamp, work->canvas,
                     pick_ints(above(own.alpha, all(0)), colors_to_bits(both), bits));
    }
}
