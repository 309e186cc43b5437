#include "read/gltf/materials.h"

#include "base/color.h"
#include "read/finish.h"
#include "read/gltf/buffers.h"
#include "read/gltf/numbers.h"
#include "read/image.h"

#include <stdio.h>

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

burin_color gltf_color(const double channels[4]) {
    return (burin_color){byte_from_unit(srgb_from_linear(channels[0])),
                         byte_from_unit(srgb_from_linear(channels[1])),
                         byte_from_unit(srgb_from_linear(channels[2])),
                         byte_from_unit(channels[3])};
}

static burin_status load_image(gltf *file, gltf_entry *image) {
    span uri = text_in(member(image->json, "uri"));
    const json_t *view_number = member(image->json, "bufferView");
    if (!view_number && !span_starts(uri, "data:"))
        return image_load(file->model, NULL, uri, &image->texture);
    gltf_view view;
    TRY(view_number ? gltf_find_view(file, view_number, &view)
                    : gltf_decode_data_uri(file, uri, &image->data));
    char place[32];
    (void)snprintf(place, sizeof place, "images[%zu]", image->index);
    span name = text_in(member(image->json, "name"));
    return image_decode(file->model, view_number ? view.bytes : image->data.bytes,
                        span_is_empty(name) ? span_of(place) : name, &image->texture);
}

/* An extension names an image of another format. One that is not read gets its warning later. */
static const json_t *image_number(const json_t *texture) {
    static const char *const formats[] = {"EXT_texture_webp", "KHR_texture_basisu",
                                          "EXT_texture_avif", "MSFT_texture_dds"};
    const json_t *number = member(texture, "source");
    for (size_t i = 0; !number && i < COUNT_OF(formats); i++)
        number = member(extension(texture, formats[i]), "source");
    return number;
}

/* NULL, with a warning, for one that the file does not have: the shape can be drawn without it. */
static gltf_entry *find_or_warn(const gltf *file, gltf_list list, const json_t *number) {
    gltf_entry *entry = NULL;
    if (number && gltf_find(file, list, number, &entry) != BURIN_OK)
        context_warn(file->context, "%s", burin_context_error(file->context));
    return entry;
}

static burin_wrap wrap_of(const json_t *code) {
    return whole_number(code) == CLAMP_TO_EDGE     ? BURIN_WRAP_CLAMP
           : whole_number(code) == MIRRORED_REPEAT ? BURIN_WRAP_MIRROR
                                                   : BURIN_WRAP_REPEAT;
}

static void read_sampler(gltf *file, const json_t *sampler, burin_material *surface) {
    surface->wrap_u = wrap_of(gltf_number_member(file, sampler, "wrapS"));
    surface->wrap_v = wrap_of(gltf_number_member(file, sampler, "wrapT"));
    if (whole_number(gltf_number_member(file, sampler, "magFilter")) == NEAREST)
        surface->mag_filter = BURIN_FILTER_NEAREST;
}

/* KHR_texture_transform scales, turns, then moves. glTF's v runs down the image, and burin's up. */
static gltf_mapping mapping_of(gltf *file, const json_t *use) {
    const json_t *transform = extension(use, "KHR_texture_transform");
    double offset[] = {0, 0}, scale[] = {1, 1};
    double turn = number_or(gltf_number_member(file, transform, "rotation"), 0);
    vec2 way = vec2_at_angle(turn * (180 / M_PI));
    numbers_in(gltf_list_member(file, transform, "offset"), offset, 2);
    numbers_in(gltf_list_member(file, transform, "scale"), scale, 2);
    size_t set = whole_number_or(gltf_number_member(file, use, "texCoord"), 0);
    return (gltf_mapping){whole_number_or(gltf_number_member(file, transform, "texCoord"), set),
                          {{scale[0] * way.x, scale[1] * way.y, offset[0]},
                           {scale[0] * way.y, -scale[1] * way.x, 1 - offset[1]}}};
}

static void read_alpha(gltf *file, const json_t *json, burin_material *surface) {
    span mode = text_in(member(json, "alphaMode"));
    surface->alpha = text_is(mode, "MASK")    ? BURIN_ALPHA_MASK
                     : text_is(mode, "BLEND") ? BURIN_ALPHA_BLEND
                                              : BURIN_ALPHA_OPAQUE;
    surface->alpha_cutoff = clamp(
        number_or(gltf_number_member(file, json, "alphaCutoff"), surface->alpha_cutoff), 0, 1);
    if (surface->alpha == BURIN_ALPHA_OPAQUE)
        surface->color.a = UINT8_MAX;
}

static bool are_alike(const gltf_mapping *a, const gltf_mapping *b) {
    bool is_same = a->set == b->set;
    for (size_t i = 0; i < 6; i++)
        is_same &= a->rows[i / 3][i % 3] == b->rows[i / 3][i % 3];
    return is_same;
}

/* A material's first texture sets the mapping and the sampler of them all. */
static burin_status read_texture(gltf *file, const json_t *use, gltf_material *material,
                                 burin_texture **made) {
    const gltf_mapping mapping = mapping_of(file, use);
    if (material->has_textures && !are_alike(&mapping, &material->mapping))
        return BURIN_OK;
    const gltf_entry *texture = find_or_warn(file, GLTF_TEXTURES, member(use, "index"));
    gltf_entry *image =
        texture ? find_or_warn(file, GLTF_IMAGES, image_number(texture->json)) : NULL;
    if (!image)
        return BURIN_OK;
    if (!image->is_loaded)
        TRY(load_image(file, image));
    image->is_loaded = true;
    *made = image->texture;
    if (material->has_textures)
        return BURIN_OK;
    material->has_textures = image->texture != NULL;
    material->mapping = mapping;
    const gltf_entry *sampler = find_or_warn(file, GLTF_SAMPLERS, member(texture->json, "sampler"));
    read_sampler(file, sampler ? sampler->json : NULL, &material->surface);
    return BURIN_OK;
}

static burin_status read_metal_rough(gltf *file, const json_t *json, gltf_material *material) {
    burin_material *surface = &material->surface;
    double factor[] = {1, 1, 1, 1};
    numbers_in(gltf_list_member(file, json, "baseColorFactor"), factor, COUNT_OF(factor));
    surface->color = gltf_color(factor);
    surface->roughness =
        share_or(number_or(gltf_number_member(file, json, "roughnessFactor"), 1), 1);
    surface->metalness =
        share_or(number_or(gltf_number_member(file, json, "metallicFactor"), 1), 1);
    TRY(read_texture(file, member(json, "baseColorTexture"), material, &surface->texture));
    if (surface->unlit || !reader_wants(file->model, BURIN_MAP_METAL_ROUGH))
        return BURIN_OK;
    return read_texture(file, member(json, "metallicRoughnessTexture"), material,
                        &surface->metal_rough_texture);
}

/* Here a metal has next to no diffuse colour, and keeps its own in the specular one. Beside a map,
 * which is not read, the factors tell nothing. */
static burin_status read_specular_glossy(gltf *file, const json_t *json, gltf_material *material) {
    const double dark = 0.05, bright = 0.2;
    burin_material *surface = &material->surface;
    double diffuse[] = {1, 1, 1, 1}, specular[] = {1, 1, 1, 1};
    numbers_in(gltf_list_member(file, json, "diffuseFactor"), diffuse, 4);
    numbers_in(gltf_list_member(file, json, "specularFactor"), specular, 3);
    specular[3] = diffuse[3];
    const double shine = member(json, "specularGlossinessTexture")
                             ? 0
                             : vec3_largest((vec3){specular[0], specular[1], specular[2]});
    const bool is_metal =
        shine > bright && vec3_largest((vec3){diffuse[0], diffuse[1], diffuse[2]}) < dark;
    surface->color = gltf_color(is_metal ? specular : diffuse);
    surface->metalness = is_metal;
    if (shine > 0)
        surface->roughness =
            1 - share_or(number_or(gltf_number_member(file, json, "glossinessFactor"), 1), 1);
    return read_texture(file, member(json, "diffuseTexture"), material, &surface->texture);
}

static burin_status read_emission(gltf *file, const json_t *json, gltf_material *material) {
    burin_material *surface = &material->surface;
    const json_t *use = member(json, "emissiveTexture");
    const json_t *strength = gltf_number_member(
        file, extension(json, "KHR_materials_emissive_strength"), "emissiveStrength");
    double factor[] = {0, 0, 0};
    numbers_in(gltf_list_member(file, json, "emissiveFactor"), factor, COUNT_OF(factor));
    material_set_emission(surface, (vec3){factor[0], factor[1], factor[2]}, true,
                          number_or(strength, 1));
    if (!use || !material_glows(surface))
        return BURIN_OK;
    burin_texture *map = NULL;
    if (reader_wants(file->model, BURIN_MAP_EMISSION))
        TRY(read_texture(file, use, material, &map));
    material_set_emission_map(surface, map);
    return BURIN_OK;
}

burin_status gltf_read_material(gltf *file, const json_t *json, gltf_material *material) {
    *material = (gltf_material){.surface = burin_material_defaults()};
    burin_material *surface = &material->surface;
    surface->one_sided = json && !json_is_true(member(json, "doubleSided"));
    surface->unlit = extension(json, "KHR_materials_unlit") != NULL;
    const json_t *glossy = extension(json, "KHR_materials_pbrSpecularGlossiness");
    TRY(glossy ? read_specular_glossy(file, glossy, material)
               : read_metal_rough(file, member(json, "pbrMetallicRoughness"), material));
    read_alpha(file, json, surface);
    return surface->unlit ? BURIN_OK : read_emission(file, json, material);
}
