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
} mipmap_level;

/* A texture and its halvings, down to one texel. Level 0 is the texture's own memory. */
typedef struct mipmap {
    mipmap_level levels[MIPMAP_LEVELS];
    int level_count;
} mipmap;

typedef struct pixel_material {
    float color[4];        /* the shades of red, green and blue, and alpha from 0 to 1 */
    const mipmap *texture; /* may be NULL */
    burin_wrap wrap_u, wrap_v;
    burin_alpha alpha;
    float cutoff;
    bool has_corner_colors, is_one_sided, is_unlit;
    bool has_square_texels; /* where they are magnified */
    bool is_default;        /* it takes the picture's colour in place of its own */
} pixel_material;

static inline bool material_is_varied(const pixel_material *material) {
    return material->texture || material->has_corner_colors;
}

pixel_material material_from_color(burin_color color);
pixel_material material_for_bare_faces(const burin_mesh *mesh);
burin_status material_prepare(burin_context *context, const burin_mesh *mesh,
                              const burin_material *material, pixel_material *made);

#endif
