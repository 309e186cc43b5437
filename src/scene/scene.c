#include "scene/scene.h"

#include "base/context.h"
#include "scene/sections/cut.h"
#include "scene/seen_points.h"

#include <string.h>

burin_status burin_scene_create(burin_context *context, burin_scene **scene) {
    REQUIRE(context, scene);
    return ALLOCATE_ZEROED(context, *scene, 1);
}

static void release_object(const scene_instance *placed) {
    memory_free((void *)placed->object.name);
    memory_free(placed->alias);
    burin_mesh_release(placed->object.mesh);
}

static void drop_objects_from(burin_scene *scene, size_t first) {
    while (scene->instances.count > first)
        release_object(&scene->instances.items[--scene->instances.count]);
    cached_drop(&scene->world);
}

void burin_scene_destroy(burin_scene *scene) {
    if (!scene)
        return;
    drop_objects_from(scene, 0);
    ARRAY_FREE(&scene->instances);
    storeys_free(scene);
    scene_cut_destroy(scene->cut);
    memory_free(scene);
}

/* A transform that only scales, mirrors, swaps and moves axes takes a box to a box. */
static bool keeps_axes(const burin_transform *transform) {
    for (int row = 0; row < 3; row++) {
        vec3 weights = transform_row(transform, row).normal;
        if ((weights.x != 0) + (weights.y != 0) + (weights.z != 0) > 1)
            return false;
    }
    return true;
}

static box transformed_bounds(point_set given, const burin_transform *transform) {
    const vec3 ends[] = {given.bounds.low, given.bounds.high};
    bool by_box = given.count > 0 && keeps_axes(transform);
    const vec3 *points = by_box ? ends : given.points;
    box bounds = box_empty();
    for (size_t i = 0; i < (by_box ? COUNT_OF(ends) : given.count); i++)
        bounds = box_with(bounds, transform_point(transform, points[i]));
    return bounds;
}

/* False if it takes everything to a line or a point. */
static bool keeps_area(const burin_transform *transform) {
    for (int row = 0; row < 3; row++)
        if (spans_area(transform_row(transform, row).normal,
                       transform_row(transform, (row + 1) % 3).normal))
            return true;
    return false;
}

static burin_status place(burin_context *context, scene_instance *placed,
                          const burin_transform *transform) {
    burin_transform chosen = transform ? *transform : transform_identity();
    for (int row = 0; row < 3; row++)
        if (!vec3_is_finite(transform_row(&chosen, row).normal) || !isfinite(chosen.m[row][3]))
            return FAIL(context, BURIN_ERROR_ARGUMENT, "an object's transform is not finite");
    point_set all = mesh_all_points(placed->object.mesh), seen;
    TRY(mesh_get_seen_points(context, placed->object.mesh, &seen));
    box bounds = transformed_bounds(all, &chosen);
    if (all.count > 0 && !(is_position(bounds.low) && is_position(bounds.high)))
        return FAIL(context, BURIN_ERROR_LIMIT, "an object has a coordinate beyond %g",
                    MAX_COORDINATE);
    placed->object.transform = chosen;
    placed->bounds = bounds;
    placed->seen_bounds = !keeps_area(&chosen)      ? box_empty()
                          : seen.count == all.count ? bounds
                                                    : transformed_bounds(seen, &chosen);
    return BURIN_OK;
}

burin_status burin_scene_add(burin_context *context, burin_scene *scene, burin_mesh *mesh,
                             const char *name, const burin_transform *transform) {
    REQUIRE(context, scene);
    if (!mesh)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "an object needs a mesh");
    scene_instance added = {
        .object = {.mesh = mesh, .visible = true, .part = scene->instances.count}};
    TRY(place(context, &added, transform));
    TRY(ARRAY_RESERVE(context, &scene->instances, scene->instances.count + 1));
    added.object.name = memory_copy_text(context, name ? name : "");
    if (!added.object.name)
        return BURIN_ERROR_MEMORY;
    mesh_retain(mesh);
    scene->instances.items[scene->instances.count++] = added;
    cached_drop(&scene->world);
    return BURIN_OK;
}

burin_status scene_set_alias(burin_context *context, burin_scene *scene, size_t index,
                             const char *alias) {
    char **kept = &scene->instances.items[index].alias;
    memory_free(*kept);
    *kept = memory_copy_text(context, alias);
    return *kept ? BURIN_OK : BURIN_ERROR_MEMORY;
}

burin_status scene_set_name(burin_context *context, burin_scene *scene, size_t index,
                            const char *name) {
    char *copy = memory_copy_text(context, name);
    if (!copy)
        return BURIN_ERROR_MEMORY;
    memory_free((void *)scene->instances.items[index].object.name);
    scene->instances.items[index].object.name = copy;
    return BURIN_OK;
}

static burin_status add_scaled(burin_context *context, burin_scene *scene, scene_instance source,
                               double scale, size_t first_object) {
    burin_transform scaling = {{{scale, 0, 0, 0}, {0, scale, 0, 0}, {0, 0, scale, 0}}};
    burin_transform placing = transform_compose(&scaling, &source.object.transform);
    TRY(burin_scene_add(context, scene, source.object.mesh, source.object.name, &placing));
    scene_instance *added = &scene->instances.items[scene->instances.count - 1];
    added->object.visible = source.object.visible;
    added->object.part = first_object + source.object.part;
    added->is_cap = source.is_cap;
    added->color = source.color;
    return source.alias ? scene_set_alias(context, scene, scene->instances.count - 1, source.alias)
                        : BURIN_OK;
}

burin_status burin_scene_append(burin_context *context, burin_scene *scene,
                                const burin_scene *other) {
    REQUIRE(context, scene);
    REQUIRE(context, other);
    size_t before = scene->instances.count, count = other->instances.count;
    double scale = before > 0 && scene->unit > 0 && other->unit > 0 ? other->unit / scene->unit : 1;
    for (size_t i = 0; i < count; i++) {
        burin_status status = add_scaled(context, scene, other->instances.items[i], scale, before);
        if (status != BURIN_OK) {
            drop_objects_from(scene, before);
            return status;
        }
    }
    burin_status status = storeys_append(context, scene, other, scale);
    if (status != BURIN_OK) {
        drop_objects_from(scene, before);
        return status;
    }
    if (before == 0) {
        scene->unit = other->unit;
        scene->up = other->up;
    }
    return BURIN_OK;
}

burin_status scene_copy(burin_context *context, const burin_scene *scene, burin_scene **copy) {
    TRY(burin_scene_create(context, copy));
    (*copy)->has_ground = scene->has_ground;
    (*copy)->is_two_sided = scene->is_two_sided;
    burin_scene_set_ground_level(*copy, burin_scene_ground_level(scene));
    return burin_scene_append(context, *copy, scene);
}

size_t burin_scene_object_count(const burin_scene *scene) {
    return scene ? scene->instances.count : 0;
}

const burin_object *burin_scene_object(const burin_scene *scene, size_t index) {
    return index < burin_scene_object_count(scene) ? &scene->instances.items[index].object : NULL;
}

static burin_status check_index(burin_context *context, const burin_scene *scene, size_t index) {
    if (index >= scene->instances.count)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no object %zu in a scene of %zu",
                    index, scene->instances.count);
    return BURIN_OK;
}

static burin_status begin_change(burin_context *context, burin_scene *scene, size_t index) {
    TRY(check_index(context, scene, index));
    cached_drop(&scene->world);
    return BURIN_OK;
}

burin_status burin_scene_set_transform(burin_context *context, burin_scene *scene, size_t index,
                                       const burin_transform *transform) {
    REQUIRE(context, scene);
    TRY(begin_change(context, scene, index));
    return place(context, &scene->instances.items[index], transform);
}

burin_status burin_scene_set_visible(burin_context *context, burin_scene *scene, size_t index,
                                     bool visible) {
    REQUIRE(context, scene);
    TRY(begin_change(context, scene, index));
    scene->instances.items[index].object.visible = visible;
    return BURIN_OK;
}

burin_status burin_scene_set_color(burin_context *context, burin_scene *scene, size_t index,
                                   const burin_color *color) {
    REQUIRE(context, scene);
    TRY(check_index(context, scene, index));
    scene->instances.items[index].color =
        color ? (burin_color){color->r, color->g, color->b, UINT8_MAX} : (burin_color){0};
    return BURIN_OK;
}

burin_status burin_scene_remove(burin_context *context, burin_scene *scene, size_t first,
                                size_t count) {
    REQUIRE(context, scene);
    if (scene->cut)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a cut scene cannot lose objects; hide them");
    if (count == 0)
        return BURIN_OK;
    TRY(check_index(context, scene, first));
    TRY(begin_change(context, scene, count > SIZE_MAX - first ? SIZE_MAX : first + count - 1));
    scene_instance *gone = scene->instances.items + first;
    for (size_t i = 0; i < count; i++)
        release_object(&gone[i]);
    scene->instances.count -= count;
    memmove(gone, gone + count, (scene->instances.count - first) * sizeof *gone);
    for (size_t i = first; i < scene->instances.count; i++) {
        size_t *part = &scene->instances.items[i].object.part;
        if (*part >= first)
            *part = *part >= first + count ? *part - count : first;
    }
    return BURIN_OK;
}

void burin_scene_set_up_axis(burin_scene *scene, burin_up up) {
    if (scene)
        scene->up = up;
}

burin_up burin_scene_up_axis(const burin_scene *scene) { return scene ? scene->up : BURIN_UP_Z; }

void burin_scene_set_unit(burin_scene *scene, double millimetres) {
    if (scene)
        scene->unit = millimetres > 0 && isfinite(millimetres) ? millimetres : 0;
}

double burin_scene_unit(const burin_scene *scene) { return scene ? scene->unit : 0; }

void burin_scene_set_ground(burin_scene *scene, bool ground) {
    if (scene)
        scene->has_ground = ground;
}

bool burin_scene_ground(const burin_scene *scene) { return scene && scene->has_ground; }

/* Nodes that only borrow their mesh's name differ in their aliases. */
bool scene_are_one_thing(const burin_scene *scene, size_t first, size_t second) {
    const scene_instance *a = &scene->instances.items[first], *b = &scene->instances.items[second];
    return a->object.part == b->object.part ||
           (*a->object.name && strcmp(a->object.name, b->object.name) == 0 &&
            strcmp(a->alias ? a->alias : "", b->alias ? b->alias : "") == 0);
}

box scene_full_bounds(const burin_scene *scene) {
    box bounds = box_empty();
    for (size_t i = 0; i < scene->instances.count; i++)
        if (scene->instances.items[i].object.visible)
            bounds = box_union(bounds, scene->instances.items[i].bounds);
    return bounds;
}

/* Animations hide a node by scaling it to nearly nothing. */
double scene_speck_size(const burin_scene *scene) {
    const double speck_share = 1e-4;
    double largest = 0;
    for (size_t i = 0; i < scene->instances.count; i++)
        if (scene->instances.items[i].object.visible)
            largest = greater(largest, box_diagonal(scene->instances.items[i].seen_bounds));
    return speck_share * largest;
}

box scene_bounds(const burin_scene *scene) {
    double speck_size = scene_speck_size(scene);
    if (speck_size == 0)
        return scene_full_bounds(scene);
    box bounds = box_empty();
    for (size_t i = 0; i < scene->instances.count; i++)
        if (instance_is_seen(&scene->instances.items[i], speck_size))
            bounds = box_union(bounds, scene->instances.items[i].seen_bounds);
    return bounds;
}

bool burin_scene_bounds(const burin_scene *scene, burin_vec3 *low, burin_vec3 *high) {
    box bounds = scene ? scene_full_bounds(scene) : box_empty();
    bool any = !box_is_empty(bounds);
    if (low)
        *low = any ? bounds.low : (vec3){0, 0, 0};
    if (high)
        *high = any ? bounds.high : (vec3){0, 0, 0};
    return any;
}
