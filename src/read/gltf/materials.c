#include "read/gltf/materials.h"

#include "base/color.h"
#include "read/gltf/buffers.h"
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

static void read_sampler(const json_t *sampler, burin_material *surface) {
    surface->wrap_u = wrap_of(member(sampler, "wrapS"));
    surface->wrap_v = wrap_of(member(sampler, "wrapT"));
    if (whole_number(member(sampler, "magFilter")) == NEAREST)
        surface->mag_filter = BURIN_FILTER_NEAREST;
}

static burin_status read_texture(gltf *file, const json_t *use, burin_material *surface) {
    const gltf_entry *texture = find_or_warn(file, GLTF_TEXTURES, member(use, "index"));
    gltf_entry *image =
        texture ? find_or_warn(file, GLTF_IMAGES, image_number(texture->json)) : NULL;
    if (!image)
        return BURIN_OK;
    if (!image->is_loaded)
        TRY(load_image(file, image));
    image->is_loaded = true;
    surface->texture = image->texture;
    const gltf_entry *sampler = find_or_warn(file, GLTF_SAMPLERS, member(texture->json, "sampler"));
    read_sampler(sampler ? sampler->json : NULL, surface);
    return BURIN_OK;
}

/* KHR_texture_transform scales, turns, then moves. glTF's v runs down the image, and burin's up. */
static gltf_mapping mapping_of(const json_t *use) {
    const json_t *transform = extension(use, "KHR_texture_transform");
    double offset[] = {0, 0}, scale[] = {1, 1}, turn = number_or(member(transform, "rotation"), 0);
    numbers_in(member(transform, "offset"), offset, 2);
    numbers_in(member(transform, "scale"), scale, 2);
    size_t set = whole_number_or(member(use, "texCoord"), 0);
    return (gltf_mapping){whole_number_or(member(transform, "texCoord"), set),
                          {{scale[0] * cos(turn), scale[1] * sin(turn), offset[0]},
                           {scale[0] * sin(turn), -scale[1] * cos(turn), 1 - offset[1]}}};
}

static void read_alpha(const json_t *json, burin_material *surface) {
    span mode = text_in(member(json, "alphaMode"));
    surface->alpha = text_is(mode, "MASK")    ? BURIN_ALPHA_MASK
                     : text_is(mode, "BLEND") ? BURIN_ALPHA_BLEND
                                              : BURIN_ALPHA_OPAQUE;
    surface->alpha_cutoff =
        clamp(number_or(member(json, "alphaCutoff"), surface->alpha_cutoff), 0, 1);
    if (surface->alpha == BURIN_ALPHA_OPAQUE)
        surface->color.a = UINT8_MAX;
}

static burin_status read_base_color(gltf *file, const json_t *json, gltf_material *material) {
    const json_t *glossy = extension(json, "KHR_materials_pbrSpecularGlossiness");
    const json_t *metallic = member(json, "pbrMetallicRoughness");
    double factor[] = {1, 1, 1, 1};
    numbers_in(glossy ? member(glossy, "diffuseFactor") : member(metallic, "baseColorFactor"),
               factor, COUNT_OF(factor));
    material->surface.color = gltf_color(factor);
    const json_t *use =
        glossy ? member(glossy, "diffuseTexture") : member(metallic, "baseColorTexture");
    material->mapping = mapping_of(use);
    return read_texture(file, use, &material->surface);
}

burin_status gltf_read_material(gltf *file, const json_t *json, gltf_material *material) {
    burin_material *surface = &material->surface;
    *surface = burin_material_defaults();
    TRY(read_base_color(file, json, material));
    read_alpha(json, surface);
    surface->one_sided = json && !json_is_true(member(json, "doubleSided"));
    surface->unlit = extension(json, "KHR_materials_unlit") != NULL;
    return BURIN_OK;
}
