/* Surfaces mirror an imagined studio, and never each other. The highlight is Trowbridge and
 * Reitz's, with Schlick's approximation of Fresnel's term. Squares of sRGB stand in for linear
 * light, so that a root is all that a sample needs. */
#include "pixels/kernels/finish.h"

#include "pixels/kernels/facets.h"
#include "pixels/kernels/light_shares.h"
#include "pixels/kernels/tone.h"

/* What a surface that is no metal reflects, seen square on. */
static const float LEAST_REFLECTANCE = 0.05F;

/* Even a mirror shows the key light this wide, in radians: a point would fall between samples. */
static const float LEAST_WIDTH = 0.05F;

/* The studio's light: just above the horizon and overhead, and just below it and underfoot. Upright
 * panels make it lighter and darker by a share, so that a shaft or a flat side has a pattern. */
static const float HORIZON = 1.05F, ZENITH = 0.55F, FAR_FLOOR = 0.12F, NEAR_FLOOR = 0.65F;
static const float PANELS = 0.62F;

/* The share of that light which a shadow takes away. */
static const float SHADOWED = 0.3F;

typedef struct finishes {
    floats roughness, metalness;
    triple emission; /* in linear light */
} finishes;

INLINE triple squared(triple a) { return (triple){a.x * a.x, a.y * a.y, a.z * a.z}; }
INLINE triple product(triple a, triple b) { return (triple){a.x * b.x, a.y * b.y, a.z * b.z}; }
INLINE floats between(floats from, floats to, floats share) { return from + (to - from) * share; }

INLINE triple channels_of(ints bits) {
    const colors bytes = colors_from_bits(bits);
    return triple_scale((triple){bytes.red, bytes.green, bytes.blue}, all(1.0F / 255));
}

INLINE floats gloss_of(floats roughness) {
    return bounded((all(MATT) - roughness) * all(1 / (MATT - GLOSSY)), 0, 1);
}

INLINE finishes own_finish(const tile *work, size_t stamp, const pixel_material *material,
                           floats brightest) {
    const float *glow = material->emission;
    finishes own = {all(material->roughness),
                    all(material->metalness),
                    {all(glow[0]), all(glow[1]), all(glow[2])}};
    if (material->textures[TEXTURE_METAL_ROUGH]) {
        const triple factors = channels_of(work->stamps.texels[TEXTURE_METAL_ROUGH][stamp]);
        own.roughness *= factors.y;
        own.metalness *= factors.z;
    }
    /* A fainter finish emits nothing, and its map may not have been read. */
    if (material->textures[TEXTURE_EMISSION] && material->finish == FINISH_STRONG)
        own.emission = product(own.emission,
                               squared(channels_of(work->stamps.texels[TEXTURE_EMISSION][stamp])));
    own.metalness *= gloss_of(own.roughness);
    if (material->shines_if_dark)
        own.roughness =
            least(own.roughness, between(all(GLOSSY), all(MATT), brightest * all(1 / DARK)));
    return own;
}

INLINE finishes stamp_finishes(const tile *work, size_t stamp, int kind, floats brightest) {
    finishes made = {.roughness = all(1)};
    for (unsigned left = lane_bits(covered_lanes(work, stamp, kind)); left;) {
        ints lanes;
        const pixel_material *material = take_material(work, stamp, kind, &left, &lanes);
        if (material->finish < frame_least_finish(work->frame))
            continue;
        const finishes own = own_finish(work, stamp, material, brightest);
        made.roughness = pick(lanes, own.roughness, made.roughness);
        made.metalness += keep(lanes, own.metalness);
        made.emission = triple_add(made.emission, triple_keep(lanes, own.emission));
    }
    return made;
}

/* Unit vectors in view space. */
typedef struct shading_directions {
    triple normal, to_eye, to_key;
} shading_directions;

INLINE triple toward(viewpoint source, triple scaled_point, floats scale) {
    const triple position = all_triple(source.position);
    return source.is_point ? triple_unit(triple_sub(triple_scale(position, scale), scaled_point))
                           : position;
}

INLINE shading_directions directions_at(const tile *work, size_t stamp, int kind,
                                        const reprojection *to_view) {
    const floats x = facet_x(work, stamp), y = facet_y(work, stamp),
                 over_w = over_w_at(work, stamp);
    facets of;
    load_facets(work, stamp, kind & STAMP_MIXED, FACET_NORMAL, &of);
    const stereo_normal projected = {linear_at(of.normal[0], x, y), linear_at(of.normal[1], x, y)};
    const triple point =
        rows_at(to_view->rows, (triple){sample_x(work, stamp), sample_y(work, stamp),
                                        work->visible.nearness[stamp]});
    return (shading_directions){normal_of_stereo(projected, over_w),
                                toward(work->frame->in_view.viewer, point, over_w),
                                toward(work->frame->in_view.key, point, over_w)};
}

/* From -1 to 1, and most of the way within `width` of zero. */
INLINE floats soft_sign(floats value, floats width) {
    return value / root(value * value + width * width);
}

/* The light that comes from a direction, blurred over `width`. The panels turn with the eye. */
INLINE floats studio_light(const pixel_frame *frame, triple from, floats width) {
    const floats height = triple_dot(from, all_triple(frame->in_view.up));
    const floats sky = between(all(HORIZON), all(ZENITH), magnitude(height));
    const floats floor = between(all(FAR_FLOOR), all(NEAR_FLOOR), magnitude(height));
    const floats level = between(floor, sky, all(0.5F) + all(0.5F) * soft_sign(height, width));
    const floats across = from.x * all(0.97F) - from.y * all(0.24F);
    const floats wave = across * (all(4) * across * across - all(3));
    return level * (all(1) + all(PANELS) * soft_sign(wave, all(0.35F) + all(4) * width));
}

INLINE floats highlight(const shading_directions *at, floats width) {
    const floats cosine = triple_dot(at->normal, triple_unit(triple_add(at->to_eye, at->to_key)));
    const floats spread = width * width, falloff = cosine * cosine * (spread - all(1)) + all(1);
    return all(KEY / 4) * spread / (falloff * falloff);
}

/* A true mirror takes no shadow, but a picture of one should still show where that falls. */
INLINE floats mirrored_light(const tile *work, size_t stamp, const shading_directions *at,
                             triple mirrored, floats width) {
    const floats key =
        key_share(work, stamp) * bounded(triple_dot(at->normal, at->to_key) * all(4), 0, 1);
    const floats reach = all(1 - SHADOWED) * sky_share(work, stamp) + all(SHADOWED) * key;
    return studio_light(work->frame, mirrored, width) * reach + highlight(at, width) * key;
}

/* The share of what would not be reflected square on that is, at this angle. */
INLINE floats grazing_share(floats cosine, floats roughness) {
    const floats rest = all(1) - cosine, square = rest * rest;
    return square * square * rest * (all(1) - roughness) * all(0.7F);
}

INLINE triple with_reflections(const tile *work, size_t stamp, const shading_directions *at,
                               const finishes *of, triple own, triple matt) {
    const floats cosine = bounded(triple_dot(at->normal, at->to_eye), 0, 1);
    const triple mirrored = triple_sub(triple_scale(at->normal, cosine + cosine), at->to_eye);
    const floats width = most(of->roughness * of->roughness, all(LEAST_WIDTH));
    const floats light = mirrored_light(work, stamp, at, mirrored, width);
    const floats gloss = gloss_of(of->roughness), grazing = grazing_share(cosine, of->roughness);
    const floats white = light * gloss * between(all(LEAST_REFLECTANCE), all(1), grazing);
    const floats tinted = light * of->metalness * (all(1 - LEAST_REFLECTANCE) - grazing);
    const triple sum = triple_step((triple){white, white, white}, own, tinted);
    return triple_step(sum, matt, (all(1) - of->metalness) * (all(1) - grazing * gloss));
}

INLINE floats unit_of_shade(floats shade) {
    return shade * all(1 + SRGB_OFFSET) - all(SRGB_OFFSET);
}

/* What is past white in one channel spills into the others, as on film. */
INLINE ints encoded(triple light, floats alpha) {
    const floats excess = most(most(most(light.x, light.y), light.z) - all(1), all(0));
    const floats spill = excess / (excess + all(12));
    return pack_bytes(root(bounded(light.x + spill, 0, 1)) * all(255),
                      root(bounded(light.y + spill, 0, 1)) * all(255),
                      root(bounded(light.z + spill, 0, 1)) * all(255), alpha * all(255));
}

ints finished_color(const tile *work, size_t stamp, int kind, const reprojection *to_view,
                    const paint *shades, ints matt) {
    const triple own = {unit_of_shade(shades->red), unit_of_shade(shades->green),
                        unit_of_shade(shades->blue)};
    const finishes of = stamp_finishes(work, stamp, kind, most(most(own.x, own.y), own.z));
    const ints shines = below(of.roughness, all(MATT));
    const ints changes = shines | above(of.emission.x + of.emission.y + of.emission.z, all(0));
    if (!lane_bits(changes))
        return matt;
    triple light = squared(channels_of(matt));
    if (lane_bits(shines)) {
        const shading_directions at = directions_at(work, stamp, kind, to_view);
        light = with_reflections(work, stamp, &at, &of, squared(own), light);
    }
    return pick_ints(changes, encoded(triple_add(light, of.emission), shades->alpha), matt);
}
