/* What burin_scene_measure reports. */
#include "base/context.h"
#include "base/options.h"
#include "scene/meshes/edges.h"
#include "scene/world.h"

#include <stdlib.h>

static const burin_scene_info info_defaults = {.size = sizeof info_defaults};
DEFINE_DEFAULTS(burin_scene_info, info_defaults)

typedef ARRAY(uintptr_t) address_array;

static int by_address(const void *first, const void *second) {
    uintptr_t a = *(const uintptr_t *)first, b = *(const uintptr_t *)second;
    return (a > b) - (a < b);
}

static size_t count_distinct(address_array *addresses) {
    if (addresses->count == 0)
        return 0;
    qsort(addresses->items, addresses->count, sizeof *addresses->items, by_address);
    size_t distinct = 1;
    for (size_t i = 1; i < addresses->count; i++)
        distinct += addresses->items[i] != addresses->items[i - 1];
    return distinct;
}

static burin_status list_textures(burin_context *context, const burin_material *material,
                                  address_array *textures) {
    for (texture_role role = 0; role < TEXTURE_ROLES; role++)
        if (material_texture(material, role))
            TRY(ARRAY_PUSH(context, textures, (uintptr_t)material_texture(material, role)));
    return BURIN_OK;
}

static burin_status measure_objects(burin_context *context, const burin_scene *scene,
                                    address_array *textures, burin_scene_info *info) {
    for (size_t i = 0; i < scene->instances.count; i++) {
        const burin_object *object = &scene->instances.items[i].object;
        if (!object->visible)
            continue;
        info->objects++;
        info->dropped_faces += object->mesh->dropped_faces;
        for (uint32_t m = 0; m < object->mesh->material_count; m++)
            TRY(list_textures(context, &object->mesh->materials[m], textures));
    }
    info->textures = count_distinct(textures);
    return BURIN_OK;
}

static burin_status measure_surface(burin_context *context, const burin_mesh *mesh,
                                    burin_scene_info *info) {
    const mesh_edges *edges;
    TRY(mesh_get_edges(context, mesh, &edges));
    info->triangles = mesh->triangle_count;
    info->points = mesh->point_count;
    info->border_edges = edges->borders;
    info->junction_edges = edges->junctions;
    info->doubled_triangles = edges->doubled_triangles;
    for (uint32_t t = 0; t < mesh->triangle_count; t++) {
        double area = vec3_length(mesh_triangle_normal(mesh, t)) / 2;
        info->area += area;
        info->degenerate_triangles += area == 0;
    }

    uint32_t *point_shells, shells;
    TRY(ALLOCATE(context, point_shells, mesh->point_count));
    mesh_label_shells(mesh, point_shells, &shells);
    memory_free(point_shells);
    info->shells = shells;
    return BURIN_OK;
}

burin_status burin_scene_measure(burin_context *context, const burin_scene *scene,
                                 burin_scene_info *info) {
    REQUIRE(context, scene);
    REQUIRE(context, info);
    burin_scene_info found = info_defaults;
    TRY(options_read(context, &found, info, "burin_scene_info"));
    found = info_defaults;
    const world *whole;
    TRY(scene_get_world(context, scene, &whole));
    TRY(measure_surface(context, whole->full_mesh, &found));

    address_array textures = {0};
    burin_status status = measure_objects(context, scene, &textures, &found);
    ARRAY_FREE(&textures);
    burin_scene_bounds(scene, &found.low, &found.high);
    options_write(info, &found);
    return status;
}
