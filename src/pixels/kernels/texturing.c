/* Reads the textures of the visible layer. The samples of a patch share one level of a texture: the
 * finest that any of them needs. */
#include "pixels/kernels/facets.h"
#include "pixels/kernels/surface.h"

/* NULL if none of the patch's samples has one. */
INLINE const mipmap *first_texture(const tile *work, size_t patch, int kind) {
    EACH_BIT(lane, lane_bits(covered_lanes(work, patch, kind)))
    if (paint_at(work, patch, (int)lane)->texture)
        return paint_at(work, patch, (int)lane)->texture;
    return NULL;
}

/* The square of how many texels lie between neighbouring samples, one way across, over W. */
INLINE floats texel_span(const mipmap_level *image, floats across, floats down) {
    across *= all((float)image->width);
    down *= all((float)image->height);
    return across * across + down * down;
}

/* `spacing` is that of the samples, in pixels. */
INLINE void map_patch(tile *work, size_t patch, int kind, float spacing) {
    const mipmap *texture = first_texture(work, patch, kind);
    if (!texture)
        return;
    facets of;
    load_facets(work, patch, kind & PATCH_MIXED, FACET_TEXTURE, &of);
    floats x = sample_x(work, patch), y = sample_y(work, patch),
           w = all(1) / over_w_at(work, patch);
    floats u = linear_at(of.u, x, y) * w, v = linear_at(of.v, x, y) * w;
    work->patches.u[patch] = u;
    work->patches.v[patch] = v;
    floats span =
        most(texel_span(texture->levels, of.u.x - u * of.taper_x, of.v.x - v * of.taper_x),
             texel_span(texture->levels, of.u.y - u * of.taper_y, of.v.y - v * of.taper_y));
    floats step = w * all(spacing), footprint = span * step * step;
    ints counts = covered_lanes(work, patch, kind) & above(footprint, all(0));
    work->patches.footprints[patch] = least_lane(pick(counts, footprint, all(INFINITY)));
}

INLINE void sample_patch(tile *work, size_t patch, int kind) {
    survey *patches = &work->patches;
    float footprint = patches->footprints[patch];
    footprint = isinf(footprint) ? 0 : footprint; /* all of it maps to one point of the texture */
    ints texels = all_ints(0);
    for (unsigned left = lane_bits(covered_lanes(work, patch, kind)); left;) {
        ints lanes;
        const paint *coat = take_paint(work, patch, kind, &left, &lanes);
        if (coat->texture)
            texels |= lanes & sample_texture(coat, patches->u[patch], patches->v[patch], footprint);
    }
    patches->texels[patch] = texels;
}

void texture_layer(tile *work) {
    const float spacing = 1 / (float)work->shot->options.aa;
    FOR_VARIED(map_patch, work, spacing);
    FOR_VARIED(sample_patch, work);
}
