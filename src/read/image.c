#include "read/image.h"

#include "read/assets.h"
#include "read/codecs/codecs.h"
#include "scene/meshes/mesh.h"

#include <stdio.h>

static burin_status check_size(const reader *model, uint32_t width, uint32_t height, span name) {
    uint64_t pixels = (uint64_t)width * height;
    if (pixels > model->options.max_texture_pixels)
        return REFUSE(&model->file, BURIN_ERROR_LIMIT,
                      "texture \"%.*s\" is %u x %u, more than %llu pixels; raise "
                      "--max-texture-pixels to read it",
                      QUOTE(name), width, height,
                      (unsigned long long)model->options.max_texture_pixels);
    return reader_check_unpacked(model, pixels * sizeof(burin_color));
}

burin_status image_from_pixels(reader *model, const void *pixels, uint32_t width, uint32_t height,
                               span name, burin_texture **texture) {
    TRY(check_size(model, width, height, name));
    model->unpacked += (uint64_t)width * height * sizeof(burin_color);
    TRY(ARRAY_RESERVE(model->context, &model->textures, model->textures.count + 1));
    TRY(reader_naming_file(
        model, burin_texture_create(model->context, pixels, (int)width, (int)height, 0, texture)));
    model->textures.items[model->textures.count++] = (held_texture){*texture, NULL};
    return BURIN_OK;
}

static burin_status do_without(const reader *model, span name, const char *problem) {
    source_warn(&model->file, NULL, "texture \"%.*s\" %s", QUOTE(name), problem);
    return BURIN_OK;
}

burin_status image_decode(reader *model, span bytes, span name, burin_texture **texture) {
    *texture = NULL;
    image_codec *decode = codec_for(bytes);
    bitmap image = {0};
    if (!decode)
        return do_without(model, name, "is not PNG, JPEG, WebP, TGA or BMP");
    burin_status header = decode(model->context, bytes, &image);
    if (header == BURIN_ERROR_UNSUPPORTED)
        return do_without(model, name, burin_context_error(model->context));
    if (header != BURIN_OK)
        return do_without(model, name, "is damaged");
    TRY(context_poll(model->context));
    TRY(check_size(model, image.width, image.height, name));
    TRY(ALLOCATE(model->context, image.pixels, (size_t)image.width * image.height));
    burin_status status = decode(model->context, bytes, &image);
    if (status == BURIN_OK)
        status = image_from_pixels(model, image.pixels, image.width, image.height, name, texture);
    else if (status != BURIN_ERROR_MEMORY)
        status = do_without(model, name, "is damaged");
    memory_free(image.pixels);
    return status;
}

static bool recall(const reader *model, const char *key, burin_texture **texture) {
    for (size_t i = 0; i < model->textures.count; i++) {
        const held_texture *held = &model->textures.items[i];
        if (held->key && strcmp(held->key, key) == 0) {
            *texture = held->texture;
            return true;
        }
    }
    return false;
}

/* Names the texture that was made last, or notes that `key` gave none. */
static burin_status remember(reader *model, const char *key, const burin_texture *texture) {
    if (!texture)
        TRY(ARRAY_PUSH(model->context, &model->textures, (held_texture){0}));
    held_texture *held = &model->textures.items[model->textures.count - 1];
    held->key = memory_copy_text(model->context, key);
    return held->key ? BURIN_OK : BURIN_ERROR_MEMORY;
}

burin_status image_load(reader *model, const char *referrer, span name, burin_texture **texture) {
    *texture = NULL;
    asset found;
    asset_find(model, referrer, name, &found);
    if (found.problem)
        (void)snprintf(found.path, sizeof found.path, "?%.*s", QUOTE(name));
    if (recall(model, found.path, texture))
        return BURIN_OK;
    source file = {0};
    if (!found.problem)
        TRY(asset_load(model, &found, &file));
    burin_status status = found.problem ? do_without(model, name, found.problem)
                                        : image_decode(model, file.bytes, name, texture);
    source_close(&file);
    TRY(status);
    return remember(model, found.path, *texture);
}

static bool has_alpha(const burin_texture *texture) {
    for (size_t i = 0; i < (size_t)texture->width * (size_t)texture->height; i++)
        if (texture->pixels[i].a < UINT8_MAX)
            return true;
    return false;
}

/* The texel under pixel (x, y) of an image of another size; white without a texture. */
static burin_color texel_under(const burin_texture *texture, const bitmap *image, size_t x,
                               size_t y) {
    if (!texture)
        return (burin_color){255, 255, 255, 255};
    size_t width = (size_t)texture->width, height = (size_t)texture->height;
    return texture->pixels[y * height / image->height * width + x * width / image->width];
}

typedef burin_color texel_merger(burin_color first, burin_color second);

static burin_color under_alpha(burin_color color, burin_color mask) {
    return (burin_color){color.r, color.g, color.b, mask.a};
}

static burin_color under_brightness(burin_color color, burin_color mask) {
    return (burin_color){color.r, color.g, color.b, mask.g};
}

static burin_color as_metal_rough(burin_color roughness, burin_color metalness) {
    return (burin_color){0, roughness.g, metalness.b, UINT8_MAX};
}

static burin_status merge(reader *model, const burin_texture *first, const burin_texture *second,
                          texel_merger *merger, burin_texture **merged) {
    const burin_texture *finer =
        !second || (first && first->width > second->width) ? first : second;
    bitmap image = {(uint32_t)finer->width, (uint32_t)finer->height, NULL};
    TRY(ALLOCATE(model->context, image.pixels, (size_t)image.width * image.height));
    for (size_t y = 0; y < image.height; y++)
        for (size_t x = 0; x < image.width; x++)
            image.pixels[y * image.width + x] =
                merger(texel_under(first, &image, x, y), texel_under(second, &image, x, y));
    burin_status status =
        image_from_pixels(model, image.pixels, image.width, image.height, span_of("map"), merged);
    memory_free(image.pixels);
    return status;
}

burin_status image_apply_mask(reader *model, burin_material *material, const burin_texture *mask) {
    if (!mask)
        return BURIN_OK;
    if (material->alpha == BURIN_ALPHA_OPAQUE)
        material->alpha = BURIN_ALPHA_MASK;
    if (mask == material->texture)
        return BURIN_OK;
    char key[64];
    (void)snprintf(key, sizeof key, "%p under %p", (void *)material->texture, (const void *)mask);
    if (recall(model, key, &material->texture))
        return BURIN_OK;
    TRY(merge(model, material->texture, mask, has_alpha(mask) ? under_alpha : under_brightness,
              &material->texture));
    return remember(model, key, material->texture);
}

burin_status image_apply_metal_rough(reader *model, burin_material *material,
                                     const burin_texture *roughness,
                                     const burin_texture *metalness) {
    if (!roughness && !metalness)
        return BURIN_OK;
    material->roughness = roughness ? 1 : material->roughness;
    material->metalness = metalness ? 1 : material->metalness;
    char key[64];
    (void)snprintf(key, sizeof key, "%p beside %p", (const void *)roughness,
                   (const void *)metalness);
    if (recall(model, key, &material->metal_rough_texture))
        return BURIN_OK;
    TRY(merge(model, roughness, metalness, as_metal_rough, &material->metal_rough_texture));
    return remember(model, key, material->metal_rough_texture);
}

void image_release_all(reader *model) {
    for (size_t i = 0; i < model->textures.count; i++) {
        burin_texture_release(model->textures.items[i].texture);
        memory_free(model->textures.items[i].key);
    }
    ARRAY_FREE(&model->textures);
}
