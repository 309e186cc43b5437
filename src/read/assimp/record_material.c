/* Of all that Assimp knows of a material: its colour, its finish, and where it lets light by. */
#include "read/assimp/import.h"

#include "base/color.h"
#include "read/assets.h"
#include "read/finish.h"

#include <assimp/GltfMaterial.h>

typedef struct material_source {
    importer *job;
    const struct aiMaterial *material;
    image_numbers *images;
} material_source;

/* Leaves `values` as they are if the property is absent. */
static bool get_numbers(const material_source *from, const char *key, unsigned type, unsigned index,
                        ai_real *values, unsigned count) {
    return from->job->call.aiGetMaterialFloatArray(from->material, key, type, index, values,
                                                   &count) == aiReturn_SUCCESS;
}

static bool has_text(const material_source *from, const char *key, unsigned type, unsigned index,
                     const char *wanted) {
    struct aiString text;
    return from->job->call.aiGetMaterialString(from->material, key, type, index, &text) ==
               aiReturn_SUCCESS &&
           text_is(span_of_assimp(&text), wanted);
}

/* An embedded image is named "*3", or as the file that it once was. */
static uint32_t find_embedded(const struct aiScene *scene, span name) {
    span digits = {name.at + 1, name.end};
    int64_t number;
    if (span_starts(name, "*") && number_take_digits(&digits, &number))
        return number >= 0 && number < scene->mNumTextures ? (uint32_t)number : BURIN_NONE;
    for (uint32_t i = 0; i < scene->mNumTextures; i++)
        if (!text_compare(path_leaf(span_of_assimp(&scene->mTextures[i]->mFilename)),
                          path_leaf(name)))
            return i;
    return BURIN_NONE;
}

/* With no height, the width counts the bytes of an image file. */
static burin_status record_embedded(importer *job, const struct aiTexture *texture, span name) {
    burin_context *context = job->model->context;
    image_record image = {texture->mHeight ? texture->mWidth : 0, texture->mHeight};
    if (texture->mFilename.length > 0)
        name = span_of_assimp(&texture->mFilename);
    TRY(record_start(context, &job->records, RECORD_IMAGE, &image, sizeof image));
    TRY(record_put(context, &job->records, name.at, span_size(name)));
    if (texture->mHeight == 0)
        return record_put(context, &job->records, texture->pcData, texture->mWidth);
    size_t count = (size_t)image.width * image.height;
    void *block;
    TRY(record_reserve(context, &job->records, count * sizeof(burin_color), &block));
    for (size_t i = 0; i < count; i++) {
        struct aiTexel texel = texture->pcData[i];
        ((burin_color *)block)[i] = (burin_color){texel.r, texel.g, texel.b, texel.a};
    }
    return BURIN_OK;
}

typedef struct image_use {
    uint32_t number, channel;
    enum aiTextureMapMode modes[3];
} image_use;

static burin_status record_image(const material_source *from, enum aiTextureType type,
                                 image_use *use) {
    importer *job = from->job;
    *use = (image_use){.number = BURIN_NONE};
    struct aiString path;
    if (job->call.aiGetMaterialTexture(from->material, type, 0, &path, NULL, &use->channel, NULL,
                                       NULL, use->modes, NULL) != aiReturn_SUCCESS ||
        path.length == 0)
        return BURIN_OK;
    span name = span_of_assimp(&path);
    uint32_t embedded = find_embedded(job->scene, name);
    if (embedded == BURIN_NONE) {
        use->number = from->images->count++;
        return record_start(job->model->context, &job->records, RECORD_IMAGE_FILE, name.at,
                            span_size(name));
    }
    if (from->images->embedded[embedded] == BURIN_NONE) {
        from->images->embedded[embedded] = from->images->count++;
        TRY(record_embedded(job, job->scene->mTextures[embedded], name));
    }
    use->number = from->images->embedded[embedded];
    return BURIN_OK;
}

/* Assimp's own transform turns about the image's centre. From glTF, whose transform turns about a
 * corner, it arrives with a shift folded in, which is taken out again here. */
static uv_mapping mapping_of(const material_source *from, enum aiTextureType type,
                             uint32_t channel) {
    ai_real values[5] = {0, 0, 1, 1, 0};
    (void)get_numbers(from, AI_MATKEY_UVTRANSFORM(type, 0), values, 5);
    vec2 shift = {values[0], values[1]}, scale = {values[2], values[3]};
    double turn = from->job->is_gltf ? -values[4] : values[4];
    vec2 way = vec2_at_angle(turn * (180 / M_PI));
    double c = way.x, s = way.y;
    if (!from->job->is_gltf)
        return (uv_mapping){
            channel, .rows = {{scale.x * c, -scale.x * s, shift.x + scale.x * (1 - c + s) / 2},
                              {scale.y * s, scale.y * c, shift.y + scale.y * (1 - c - s) / 2}}};
    vec2 offset = {shift.x - scale.x * (1 - c + s) / 2,
                   scale.y * (c + s - 1) / 2 + 1 - scale.y - shift.y};
    return (uv_mapping){channel, .rows = {{scale.x * c, -scale.y * s, offset.x + scale.y * s},
                                          {scale.x * s, scale.y * c, 1 - scale.y * c - offset.y}}};
}

static burin_wrap wrap_of(enum aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Wrap     ? BURIN_WRAP_REPEAT
           : mode == aiTextureMapMode_Mirror ? BURIN_WRAP_MIRROR
                                             : BURIN_WRAP_CLAMP;
}

/* Assimp makes up a material for faces that have none: last in glTF, else known by its name. */
static bool is_made_up(const material_source *from, uint32_t index) {
    if (from->job->is_gltf)
        return index + 1 == from->job->scene->mNumMaterials;
    return has_text(from, AI_MATKEY_NAME, AI_DEFAULT_MATERIAL_NAME) ||
           has_text(from, AI_MATKEY_NAME, "%%%DEFAULT") ||
           has_text(from, AI_MATKEY_NAME, "<IFCDefault>");
}

static void read_color(const material_source *from, material_record *record) {
    burin_material *material = &record->material;
    ai_real color[4] = {1, 1, 1, 1}, opacity = 1, cutoff = (ai_real)material->alpha_cutoff;
    record->has_color = get_numbers(from, AI_MATKEY_COLOR_DIFFUSE, color, 4);
    for (int i = 0; i < 3 && from->job->has_linear_materials; i++)
        color[i] = (ai_real)srgb_from_linear(color[i]);
    material->color = color_from_assimp(from->job, color[0], color[1], color[2], 1);
    if (!from->job->is_gltf) {
        (void)get_numbers(from, AI_MATKEY_OPACITY, &opacity, 1);
        material_set_opacity(material, opacity);
        return;
    }
    (void)get_numbers(from, AI_MATKEY_GLTF_ALPHACUTOFF, &cutoff, 1);
    material->alpha_cutoff = clamp(cutoff, 0, 1);
    material->alpha = has_text(from, AI_MATKEY_GLTF_ALPHAMODE, "MASK")    ? BURIN_ALPHA_MASK
                      : has_text(from, AI_MATKEY_GLTF_ALPHAMODE, "BLEND") ? BURIN_ALPHA_BLEND
                                                                          : BURIN_ALPHA_OPAQUE;
    if (material->alpha != BURIN_ALPHA_OPAQUE)
        material->color.a = byte_from_unit(color[3]);
}

static double number_or(const material_source *from, const char *key, unsigned type, unsigned index,
                        double otherwise) {
    ai_real value;
    return get_numbers(from, key, type, index, &value, 1) ? value : otherwise;
}

static vec3 color_or_black(const material_source *from, const char *key, unsigned type,
                           unsigned index) {
    ai_real color[3] = {0};
    (void)get_numbers(from, key, type, index, color, 3);
    return (vec3){color[0], color[1], color[2]};
}

static bool names_image(const material_source *from, enum aiTextureType type) {
    struct aiString path;
    return from->job->call.aiGetMaterialString(from->material, AI_MATKEY_TEXTURE(type, 0), &path) ==
               aiReturn_SUCCESS &&
           path.length > 0;
}

static void read_finish(const material_source *from, burin_material *material) {
    const double by_shininess = roughness_from_shininess(
        number_or(from, AI_MATKEY_SHININESS, 0), color_or_black(from, AI_MATKEY_COLOR_SPECULAR));
    material->roughness = share_or(number_or(from, AI_MATKEY_ROUGHNESS_FACTOR, NAN), by_shininess);
    material->metalness = share_or(number_or(from, AI_MATKEY_METALLIC_FACTOR, 0), 0);
    vec3 emission = color_or_black(from, AI_MATKEY_COLOR_EMISSIVE);
    if (names_image(from, aiTextureType_EMISSIVE) && vec3_largest(emission) == 0)
        emission = (vec3){1, 1, 1};
    material_set_emission(material, emission, from->job->has_linear_materials || from->job->is_gltf,
                          number_or(from, AI_MATKEY_EMISSIVE_INTENSITY, 1));
}

static burin_status record_map(const material_source *from, enum aiTextureType type, burin_map map,
                               uint32_t *number) {
    image_use use = {.number = BURIN_NONE};
    if (reader_wants(from->job->model, map))
        TRY(record_image(from, type, &use));
    *number = use.number;
    return BURIN_OK;
}

static burin_status record_maps(const material_source *from, material_record *record) {
    TRY(record_map(from, aiTextureType_DIFFUSE_ROUGHNESS, BURIN_MAP_METAL_ROUGH,
                   &record->roughness_map));
    TRY(record_map(from, aiTextureType_METALNESS, BURIN_MAP_METAL_ROUGH, &record->metalness_map));
    TRY(record_map(from, aiTextureType_EMISSIVE, BURIN_MAP_EMISSION, &record->emission_map));
    if (record->emission_map == BURIN_NONE && names_image(from, aiTextureType_EMISSIVE))
        material_set_emission_map(&record->material, NULL);
    return BURIN_OK;
}

burin_color color_from_assimp(const importer *job, double red, double green, double blue,
                              double alpha) {
    vec3 color = {red, green, blue};
    if (job->is_gltf)
        color = (vec3){srgb_from_linear(red), srgb_from_linear(green), srgb_from_linear(blue)};
    return (burin_color){byte_from_unit(color.x), byte_from_unit(color.y), byte_from_unit(color.z),
                         byte_from_unit(alpha)};
}

burin_status record_material(importer *job, uint32_t index, image_numbers *images,
                             uv_mapping *mapping) {
    material_source from = {job, job->scene->mMaterials[index], images};
    material_record record;
    memset(&record, 0, sizeof record);
    record.material = burin_material_defaults();
    record.is_color_replaced = !job->is_gltf;
    if (!is_made_up(&from, index)) {
        read_color(&from, &record);
        read_finish(&from, &record.material);
    }
    TRY(record_maps(&from, &record));
    enum aiTextureType type = aiTextureType_DIFFUSE;
    image_use image, mask;
    TRY(record_image(&from, type, &image));
    if (image.number == BURIN_NONE)
        TRY(record_image(&from, type = aiTextureType_BASE_COLOR, &image));
    TRY(record_image(&from, aiTextureType_OPACITY, &mask));
    record.image = image.number;
    record.mask = mask.number;
    record.material.wrap_u = wrap_of(image.modes[0]);
    record.material.wrap_v = wrap_of(image.modes[1]);
    bool has_image = image.number != BURIN_NONE || mask.number != BURIN_NONE;
    bool has_maps =
        (record.roughness_map & record.metalness_map & record.emission_map) != BURIN_NONE;
    *mapping = mapping_of(&from, type, has_image || has_maps ? image.channel : BURIN_NONE);
    mapping->is_for_color = has_image;
    return record_start(job->model->context, &job->records, RECORD_MATERIAL, &record,
                        sizeof record);
}
