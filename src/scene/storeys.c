/* A scene's list of storeys. */
#include "base/context.h"
#include "scene/scene.h"

burin_status burin_scene_add_storey(burin_context *context, burin_scene *scene, const char *name,
                                    double elevation) {
    REQUIRE(context, scene);
    REQUIRE(context, name);
    if (!isfinite(elevation))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a storey's elevation is not finite");
    TRY(ARRAY_RESERVE(context, &scene->storeys, scene->storeys.count + 1));
    const char *copy = memory_copy_text(context, name);
    if (!copy)
        return BURIN_ERROR_MEMORY;
    scene->storeys.items[scene->storeys.count++] = (burin_storey){copy, elevation};
    return BURIN_OK;
}

size_t burin_scene_storey_count(const burin_scene *scene) {
    return scene ? scene->storeys.count : 0;
}

const burin_storey *burin_scene_storey(const burin_scene *scene, size_t index) {
    return index < burin_scene_storey_count(scene) ? &scene->storeys.items[index] : NULL;
}

static void drop_storeys_from(burin_scene *scene, size_t first) {
    while (scene->storeys.count > first)
        memory_free((void *)scene->storeys.items[--scene->storeys.count].name);
}

burin_status storeys_append(burin_context *context, burin_scene *scene, const burin_scene *other,
                            double scale) {
    size_t before = scene->storeys.count, count = other->storeys.count;
    burin_status status = BURIN_OK;
    for (size_t i = 0; i < count && status == BURIN_OK; i++) {
        burin_storey storey = other->storeys.items[i];
        status = burin_scene_add_storey(context, scene, storey.name, storey.elevation * scale);
    }
    if (status != BURIN_OK)
        drop_storeys_from(scene, before);
    return status;
}

void storeys_free(burin_scene *scene) {
    drop_storeys_from(scene, 0);
    ARRAY_FREE(&scene->storeys);
}
