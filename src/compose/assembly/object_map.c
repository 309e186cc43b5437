#include "compose/assembly/object_map.h"

#include "base/context.h"
#include "base/memory.h"
#include "burin/pixels.h"
#include "scene/scene.h"

static burin_camera camera_of_map(burin_camera camera, const object_map *map) {
    camera.shift = vec2_scale(camera.shift, 1 / map->cell);
    camera.shift.x += (camera.width / map->cell - map->width) / 2;
    camera.width = map->width;
    camera.height = map->height;
    return camera;
}

/* The cut faces are one object for all the solids. Without it, each shows its own inside there. */
static burin_status open_cut_faces(burin_context *context, const burin_scene *scene,
                                   burin_scene **opened) {
    TRY(scene_copy(context, scene, opened));
    (*opened)->is_two_sided = true;
    for (size_t i = 0; i < scene->instances.count; i++)
        if (scene->instances.items[i].is_cap)
            TRY(burin_scene_set_visible(context, *opened, i, false));
    return BURIN_OK;
}

static burin_status render_objects(burin_context *context, const burin_scene *scene,
                                   const burin_camera *camera, void *objects) {
    burin_target target = burin_target_defaults();
    target.object.data = objects;
    burin_scene *opened = NULL;
    burin_status status = scene->cut ? open_cut_faces(context, scene, &opened) : BURIN_OK;
    if (status == BURIN_OK)
        status = burin_render(context, opened ? opened : scene, camera, NULL, NULL, &target);
    burin_scene_destroy(opened);
    return status;
}

static burin_status fill_background(burin_context *context, const burin_scene *behind,
                                    const burin_camera *camera, object_map *map) {
    uint32_t *objects;
    TRY(ALLOCATE(context, objects, map_cells(map)));
    burin_status status = render_objects(context, behind, camera, objects);
    for (size_t i = 0; i < map_cells(map) && status == BURIN_OK; i++)
        map->objects[i] = map->objects[i] == BURIN_NONE ? objects[i] : map->objects[i];
    memory_free(objects);
    return status;
}

/* Half of a chamfer distance transform: from the top left for a `step` of 1, or back for -1. */
static void sweep_insets(object_map *map, int step) {
    static const int neighbours[4][2] = {{-1, 0}, {0, -1}, {-1, -1}, {1, -1}};
    for (int y = step > 0 ? 0 : map->height - 1; y >= 0 && y < map->height; y += step)
        for (int x = step > 0 ? 0 : map->width - 1; x >= 0 && x < map->width; x += step) {
            size_t own = map_index(map, x, y);
            for (int k = 0; k < 4; k++) {
                int near_x = x + step * neighbours[k][0], near_y = y + step * neighbours[k][1];
                if (near_x < 0 || near_x >= map->width || near_y < 0 || near_y >= map->height)
                    continue;
                size_t near = map_index(map, near_x, near_y);
                float inset = (k < 2 ? 1 : (float)M_SQRT2) +
                              (map->objects[near] == map->objects[own] ? map->insets[near] : 0);
                map->insets[own] = inset < map->insets[own] ? inset : map->insets[own];
            }
        }
}

burin_status object_map_create(burin_context *context, const burin_scene *scene,
                               const burin_scene *behind, const burin_camera *camera, double cell,
                               object_map *map) {
    map->height = (int)ceil(camera->height / cell);
    map->cell = (double)camera->height / map->height;
    map->width = (int)clamp(camera->width / map->cell, 1, BURIN_MAX_SIDE);
    burin_camera coarse = camera_of_map(*camera, map);
    TRY(ALLOCATE(context, map->objects, map_cells(map)));
    TRY(ALLOCATE(context, map->insets, map_cells(map)));
    TRY(render_objects(context, scene, &coarse, map->objects));
    if (behind)
        TRY(fill_background(context, behind, &coarse, map));
    for (size_t i = 0; i < map_cells(map); i++)
        map->insets[i] = (float)(map->width + map->height);
    sweep_insets(map, 1);
    sweep_insets(map, -1);
    return BURIN_OK;
}

void object_map_free(object_map *map) {
    memory_free(map->objects);
    memory_free(map->insets);
}
