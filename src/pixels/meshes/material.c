#include "pixels/meshes/material.h"

#include "base/context.h"
#include "base/memory.h"
#include "base/parallel.h"

enum { TEXEL_GRAIN = 1 << 15, LONGEST_SIDE = 1 << (MIPMAP_LEVELS - 1) };

static const float COOLNESS = 40;

typedef struct halving {
    const mipmap_level *from, *to;
    bool uses_alpha;
} halving;

/* Squares stand in for linear light. Where alpha is used, clear texels count for little, so that
 * their colour, which is often black, does not darken the edge of a cut-out. */
static burin_color average_texels(const halving *step, size_t left, size_t right, size_t top,
                                  size_t bottom) {
    const mipmap_level *from = step->from;
    uint32_t red = 0, green = 0, blue = 0, weights = 0;
    for (size_t y = top; y < bottom; y++)
        for (size_t x = left; x < right; x++) {
            burin_color texel = from->texels[y * (size_t)from->width + x];
            uint32_t weight = (step->uses_alpha ? texel.a : UINT8_MAX) + 1U;
            red += weight * texel.r * texel.r;
            green += weight * texel.g * texel.g;
            blue += weight * texel.b * texel.b;
            weights += weight;
        }
    float share = 1 / (float)weights, count = (float)((right - left) * (bottom - top));
    return (burin_color){
        (uint8_t)lrintf(sqrtf((float)red * share)), (uint8_t)lrintf(sqrtf((float)green * share)),
        (uint8_t)lrintf(sqrtf((float)blue * share)), (uint8_t)lrintf((float)weights / count - 1)};
}

/* A last row or column takes in an odd one. */
static burin_status halve_rows(void *job, chunk part) {
    const halving *step = job;
    const mipmap_level *from = step->from, *to = step->to;
    size_t width = (size_t)to->width, height = (size_t)to->height;
    for (size_t y = part.begin; y < part.end; y++)
        for (size_t x = 0; x < width; x++)
            to->texels[y * width + x] =
                average_texels(step, 2 * x, x + 1 < width ? 2 * x + 2 : (size_t)from->width, 2 * y,
                               y + 1 < height ? 2 * y + 2 : (size_t)from->height);
    return BURIN_OK;
}

static mipmap_level level_of_size(int width, int height) {
    return (mipmap_level){
        NULL, width, height, {(float)width * TEXEL_STEPS, (float)height * TEXEL_STEPS}, false};
}

typedef struct mipmap_source {
    const burin_texture *texture;
    bool uses_alpha;
} mipmap_source;

static burin_status build_mipmap(burin_context *context, const void *source, void *value) {
    const mipmap_source *from = source;
    const burin_texture *texture = from->texture;
    if ((int64_t)texture->width * texture->height > INT32_MAX || texture->width > LONGEST_SIDE ||
        texture->height > LONGEST_SIDE)
        return FAIL(context, BURIN_ERROR_LIMIT, "a texture holds at most %d pixels, and %d a side",
                    INT32_MAX, LONGEST_SIDE);
    mipmap *made = value;
    mipmap_level *last = made->levels;
    *last = level_of_size(texture->width, texture->height);
    last->texels = texture->pixels;
    last->is_full_size = true;
    for (made->level_count = 1; last->width > 1 || last->height > 1; last++) {
        mipmap_level *next = &made->levels[made->level_count++];
        *next = level_of_size(last->width > 1 ? last->width / 2 : 1,
                              last->height > 1 ? last->height / 2 : 1);
        TRY(ALLOCATE(context, next->texels, (size_t)next->width * (size_t)next->height));
        halving step = {last, next, from->uses_alpha};
        TRY(parallel_for(context, (size_t)next->height,
                         chunk_count(TEXEL_GRAIN, (size_t)next->width), halve_rows, &step));
    }
    return BURIN_OK;
}

static void clear_mipmap(void *value) {
    const mipmap *made = value;
    for (int level = 1; level < made->level_count; level++)
        memory_free(made->levels[level].texels);
}

static float shade_from_byte(uint8_t encoded) {
    return ((float)encoded / 255 + SRGB_OFFSET) / (1 + SRGB_OFFSET);
}

static float brightest_of(burin_color color) {
    return (float)vec3_largest((vec3){color.r, color.g, color.b}) / 255;
}

static bool material_emits(const pixel_material *made) {
    return made->emission[0] + made->emission[1] + made->emission[2] > 0;
}

static finish_level finish_of(const pixel_material *made, burin_color color) {
    const float faintest_polish = 0.4F;
    const bool is_dark = made->shines_if_dark && brightest_of(color) < DARK;
    if (made->is_unlit)
        return FINISH_NONE;
    if (material_emits(made) || made->textures[TEXTURE_METAL_ROUGH] ||
        made->roughness < faintest_polish || (made->metalness > 0 && made->roughness < MATT) ||
        (is_dark && brightest_of(color) < DARK / 2))
        return FINISH_STRONG;
    return made->roughness < MATT || is_dark || (made->shines_if_dark && made->has_corner_colors)
               ? FINISH_FAINT
               : FINISH_NONE;
}

pixel_material material_from_color(burin_color color) {
    pixel_material made = {.color = {shade_from_byte(color.r), shade_from_byte(color.g),
                                     shade_from_byte(color.b), (float)color.a / 255},
                           .coolness = COOLNESS,
                           .roughness = 1,
                           .shines_if_dark = true};
    made.finish = finish_of(&made, color);
    return made;
}

/* A pale, warm colour would go muddy in the shade. It is taken for white in sunlight, so its shade
 * loses the warmth. A stronger colour is meant as it is. */
pixel_material material_for_default_color(burin_color color) {
    const double widest_warmth = 48, gain = 2.4;
    const double warmth = color.r - color.b;
    pixel_material made = material_from_color(color);
    made.coolness += (float)(gain * greater(lesser(warmth, 2 * widest_warmth - warmth), 0));
    return made;
}

pixel_material material_for_bare_faces(const burin_mesh *mesh) {
    const burin_color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    pixel_material made = material_from_color(white);
    made.has_corner_colors = mesh->colors != NULL;
    made.is_default = mesh->colors == NULL;
    made.finish = finish_of(&made, white);
    return made;
}

static burin_status prepare_textures(burin_context *context, const burin_material *material,
                                     pixel_material *made) {
    static const cache_recipe recipe = {"mipmaps", sizeof(mipmap), build_mipmap, clear_mipmap};
    burin_status status = BURIN_OK;
    for (texture_role role = 0; role < TEXTURE_ROLES && status == BURIN_OK; role++) {
        const mipmap_source from = {material_texture(material, role),
                                    role == TEXTURE_COLOR && material->alpha != BURIN_ALPHA_OPAQUE};
        if (from.texture)
            made->textures[role] = cached_get(context, &from.texture->for_pixels[from.uses_alpha],
                                              &recipe, &from, &status);
    }
    return status;
}

/* A dark place in a texture is as likely a painted shadow as black paint, and is left dark. */
static void prepare_finish(const burin_material *material, pixel_material *made) {
    const double strongest = 1e9;
    const uint8_t glow[3] = {material->emission.r, material->emission.g, material->emission.b};
    const bool is_mappable = !material->emission_texture || made->textures[TEXTURE_EMISSION];
    for (size_t i = 0; i < 3 && is_mappable; i++)
        made->emission[i] =
            (float)(glow[i] * glow[i] * lesser(material->emission_strength, strongest) / 255 / 255);
    made->roughness = (float)material->roughness;
    made->metalness = (float)material->metalness;
    made->shines_if_dark = !made->textures[TEXTURE_COLOR] && !material_emits(made);
    made->finish = finish_of(made, material->color);
}

burin_status material_prepare(burin_context *context, const burin_mesh *mesh,
                              const burin_material *material, pixel_material *made) {
    *made = material_from_color(material->color);
    made->wrap_u = material->wrap_u;
    made->wrap_v = material->wrap_v;
    made->alpha = material->alpha;
    made->cutoff = (float)material->alpha_cutoff;
    made->is_one_sided = material->one_sided;
    made->is_unlit = material->unlit;
    made->has_square_texels = material->mag_filter == BURIN_FILTER_NEAREST;
    made->has_corner_colors = mesh->colors != NULL;
    if (mesh->uvs)
        TRY(prepare_textures(context, material, made));
    prepare_finish(material, made);
    return BURIN_OK;
}
