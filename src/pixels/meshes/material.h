/* Materials and textures in the form that the kernels read. */
#ifndef PIXELS_MESHES_MATERIAL_H
#define PIXELS_MESHES_MATERIAL_H

#include "scene/meshes/mesh.h"

/* Above its darkest few steps, sRGB encodes light L as (1 + SRGB_OFFSET) s - SRGB_OFFSET, where the
 * shade s is L to the power 1 / 2.4. Shades multiply just as linear light does, so lighting and
 * tinting work on them, and a pixel needs no power taken of each of its channels. */
#define SRGB_OFFSET 0.055F

enum { MIPMAP_LEVELS = 23, TEXEL_STEP_BITS = 8, TEXEL_STEPS = 1 << TEXEL_STEP_BITS };

typedef struct mipmap_level {
    burin_color *texels; /* top row first */
    int width, height;
    float steps[2]; /* the same, in 1 / TEXEL_STEPS of a texel */
    bool is_full_size;
} mipmap_level;

/* A texture and its halvings, down to one texel. Level 0 is the texture's own memory. */
typedef struct mipmap {
    mipmap_level levels[MIPMAP_LEVELS];
    int level_count;
} mipmap;

/* Reflections fade out between these two degrees of roughness. A rough metal looks matt too. */
static const float GLOSSY = 0.45F, MATT = 0.8F;

/* A colour with no channel above this would show little shape if it were matt. */
static const float DARK = 0.36F;

/* How much a material differs from a matt one. Every surface has a broad highlight for nothing,
 * which in a quick picture stands in for a faint finish. */
typedef enum finish_level { FINISH_NONE, FINISH_FAINT, FINISH_STRONG } finish_level;

typedef struct pixel_material {
    float color[4]; /* the shades of red, green and blue, and alpha from 0 to 1 */
    const mipmap *textures[TEXTURE_ROLES]; /* may be NULL */
    float coolness; /* dim light is the sky's: how much red gives way to blue in it, of 255 */
    float roughness, metalness;
    float emission[3]; /* squares of sRGB, times the strength */
    finish_level finish;
    burin_wrap wrap_u, wrap_v;
    burin_alpha alpha;
    float cutoff;
    bool has_corner_colors, is_one_sided, is_unlit;
    bool has_square_texels; /* where they are magnified */
    bool shines_if_dark;
    bool is_default; /* it takes the picture's colour in place of its own */
} pixel_material;

static inline bool material_is_varied(const pixel_material *material) {
    return material->textures[TEXTURE_COLOR] || material->has_corner_colors ||
           material->finish == FINISH_STRONG;
}

static inline finish_level higher_finish(finish_level a, finish_level b) { return a > b ? a : b; }

pixel_material material_from_color(burin_color color);
pixel_material material_for_default_color(burin_color color);
pixel_material material_for_bare_faces(const burin_mesh *mesh);
burin_status material_prepare(burin_context *context, const burin_mesh *mesh,
                              const burin_material *material, pixel_material *made);

#endif
