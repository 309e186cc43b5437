#include "base/context.h"
#include "base/memory.h"
#include "burin/camera.h"
#include "scene/meshes/mesh.h"

#include <string.h>

burin_status burin_texture_create(burin_context *context, const void *pixels, int width, int height,
                                  size_t stride, burin_texture **texture) {
    REQUIRE(context, texture);
    *texture = NULL;
    if (width < 1 || height < 1 || width > BURIN_MAX_SIDE || height > BURIN_MAX_SIDE)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a texture cannot be %d x %d", width, height);
    size_t row = (size_t)width * sizeof(burin_color);
    if (!pixels || (stride != 0 && stride < row))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a texture's rows are missing or overlap");

    burin_texture *made;
    TRY(ALLOCATE(context, made, 1));
    *made = (burin_texture){.users = 1, .width = width, .height = height};
    if (ALLOCATE(context, made->pixels, (size_t)width * (size_t)height) != BURIN_OK) {
        memory_free(made);
        return BURIN_ERROR_MEMORY;
    }
    for (size_t y = 0; y < (size_t)height; y++)
        memcpy(made->pixels + y * (size_t)width, (const char *)pixels + y * (stride ? stride : row),
               row);
    *texture = made;
    return BURIN_OK;
}

burin_texture *texture_retain(burin_texture *texture) {
    if (texture)
        atomic_fetch_add(&texture->users, 1);
    return texture;
}

void burin_texture_release(burin_texture *texture) {
    if (!texture || atomic_fetch_sub(&texture->users, 1) > 1)
        return;
    cached_drop(&texture->for_pixels[0]);
    cached_drop(&texture->for_pixels[1]);
    memory_free(texture->pixels);
    memory_free(texture);
}
