/* From a surface's normal and material to the colour that it shows. */
#ifndef PIXELS_KERNELS_TONE_H
#define PIXELS_KERNELS_TONE_H

#include "pixels/kernels/surface.h"

/* In linear light. The key light alone casts shadows. The rest keeps shape readable where it does
 * not reach: a fill from the viewer's other side, a sky, and a floor. */
static const float KEY = 0.56F, GLOSS = 0.1F, SKY = 0.14F, AMBIENT = 0.3F;
static const float FILL_FROM_RIGHT = 0.0823F, FILL_FROM_EYE = 0.1372F;

/* Light that rakes a face is this much stronger than Lambert's law has it, so that a lit wall is
 * clearly apart from one in the shade. */
static const float RAKING = 0.55F;

/* The cosine, to the halfway direction, at which a highlight has died away. */
static const float GLOSS_CUTOFF = 0.73F;
enum { GLOSS_SQUARINGS = 3 };

/* A little white in the brightest light, of 255, so that even a black surface shows its shape. */
static const float SHEEN = 19;

/* Between these tones, the light turns from white to the colour of the sky. */
static const float FULL_SUN = 0.95F, FULL_SHADE = 0.68F;

/* A normal in view space, projected stereographically from behind. Two numbers are cheaper to carry
 * across a face than three, and any two give a normal of unit length. */
typedef struct stereo_normal {
    floats x, y;
} stereo_normal;

INLINE stereo_normal stereo_normal_of(triple normal) {
    floats scale = all(1) / most(normal.z + all(1), all(0.01F));
    return (stereo_normal){normal.x * scale, normal.y * scale};
}

/* From a projected normal that has been multiplied by `scale`. */
INLINE triple normal_of_stereo(stereo_normal scaled, floats scale) {
    floats factor = (scale + scale) / (scaled.x * scaled.x + scaled.y * scaled.y + scale * scale);
    return (triple){scaled.x * factor, scaled.y * factor, scale * factor - all(1)};
}

typedef struct light_directions {
    triple to_key, halfway; /* the second lies between the key light and the eye */
} light_directions;

INLINE floats diffuse_light(const light_directions *directions, triple normal) {
    return most(triple_dot(normal, directions->to_key), all(0));
}

/* Above zero within the highlight. */
INLINE floats specular_of(const light_directions *directions, triple normal) {
    return triple_dot(normal, directions->halfway) - all(GLOSS_CUTOFF);
}

INLINE floats key_light(floats diffuse, floats specular) {
    floats gloss =
        most(specular * all(1 / (1 - GLOSS_CUTOFF)), all(0.01F)); /* less would underflow */
    for (int i = 0; i < GLOSS_SQUARINGS; i++)
        gloss *= gloss;
    return diffuse * (all(KEY * (1 + RAKING)) - diffuse * all(KEY * RAKING) + all(GLOSS) * gloss);
}

INLINE floats fill_light(triple normal) {
    return all(AMBIENT) + normal.y * all(SKY) +
           most(normal.x * all(FILL_FROM_RIGHT) + normal.z * all(FILL_FROM_EYE), all(0));
}

INLINE light_directions distant_directions(const pixel_frame *frame) {
    return (light_directions){all_triple(frame->in_view.key.position),
                              all_triple(frame->in_view.halfway)};
}

/* The shade of a light: see material.h. A minimax fit, within 0.0022 from 0.12 to 1.3. */
INLINE floats tone_of(floats light) {
    const float fit[5] = {0.23954094F, 1.67314886F, -1.87605378F, 1.33849151F, -0.37513889F};
    floats square = light * light;
    return all(fit[0]) + all(fit[1]) * light +
           square * (all(fit[2]) + all(fit[3]) * light + all(fit[4]) * square);
}

/* As in pixel_material. */
typedef struct paint {
    floats red, green, blue, alpha, coolness;
} paint;

INLINE paint material_shades(const pixel_material *material) {
    return (paint){all(material->color[0]), all(material->color[1]), all(material->color[2]),
                   all(material->alpha == BURIN_ALPHA_BLEND ? material->color[3] : 1),
                   all(material->coolness)};
}

/* As color_bits. */
INLINE ints lit_color(paint shades, floats tone) {
    floats square = tone * tone, sheen = square * square * all(SHEEN);
    floats gain = tone * all(255 * (1 + SRGB_OFFSET)) - sheen,
           floor = sheen - all(255 * SRGB_OFFSET);
    floats cool = bounded(all(FULL_SUN) - tone, 0, FULL_SUN - FULL_SHADE) * shades.coolness;
    return pack_bytes(shades.red * (gain - cool * all(0.5F)) + floor, shades.green * gain + floor,
                      shades.blue * (gain + cool) + floor, shades.alpha * all(255));
}

/* The same for a surface that shows its own colour. */
INLINE ints unlit_color(paint shades) {
    const floats gain = all(255 * (1 + SRGB_OFFSET)), floor = all(-255 * SRGB_OFFSET);
    return pack_bytes(shades.red * gain + floor, shades.green * gain + floor,
                      shades.blue * gain + floor, shades.alpha * all(255));
}

#endif
