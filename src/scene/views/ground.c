/* The ground's height, and where shadows can fall on it. */
#include "scene/scene.h"
#include "scene/views/view.h"

void burin_scene_set_ground_level(burin_scene *scene, double level) {
    if (!scene)
        return;
    scene->has_ground_level = isfinite(level);
    scene->ground_level = clamp(level, -MAX_COORDINATE, MAX_COORDINATE);
}

double burin_scene_ground_level(const burin_scene *scene) {
    return scene && scene->has_ground_level ? scene->ground_level : NAN;
}

/* A section through a basement is made to show it, so the ground must not hide it. */
static bool is_cut_below(const burin_scene *scene, double level) {
    for (size_t i = 0; scene->cut && i < scene->instances.count; i++) {
        const scene_instance *placed = &scene->instances.items[i];
        if (placed->is_cap && vec3_dot(placed->bounds.low, scene_up_axis(scene)) < level)
            return true;
    }
    return false;
}

double ground_height(const burin_scene *scene) {
    box model = scene_bounds(scene);
    vec3 up = scene_up_axis(scene);
    bool holds = scene->has_ground_level && scene->ground_level <= vec3_dot(model.high, up) &&
                 !is_cut_below(scene, scene->ground_level);
    return holds ? scene->ground_level : vec3_dot(model.low, up);
}

burin_light light_without_ground_shadow(const burin_scene *scene) {
    burin_light below = burin_light_defaults();
    below.position = vec3_scale(scene_up_axis(scene), -1);
    return below;
}

static vec3 at_height(vec3 point, vec3 up, double height) {
    return vec3_step(vec3_step(point, up, -vec3_dot(point, up)), up, height);
}

/* Where the lines from `source` through a box meet the plane at `height`. */
static box projected_bounds(box model, vec3 up, double height, viewpoint source) {
    vec3 reach = vec3_scale((vec3){1, 1, 1}, LONGEST_SHADOW * box_diagonal(model));
    box widest = {vec3_sub(model.low, reach), vec3_add(model.high, reach)}, shadow = model;
    for (int i = 0; i < 8; i++) {
        vec3 corner = box_corner(model, i), toward = viewpoint_toward(source, corner);
        double climb = vec3_dot(toward, up);
        if (!(climb > 0))
            return widest;
        shadow =
            box_with(shadow, vec3_step(corner, toward, (height - vec3_dot(corner, up)) / climb));
    }
    return (box){vec3_max(shadow.low, widest.low), vec3_min(shadow.high, widest.high)};
}

static bool is_above(viewpoint source, vec3 point, vec3 up) {
    return vec3_dot(vec3_unit(viewpoint_toward(source, point)), up) > EDGE_ON_COSINE;
}

bool ground_is_seen(const burin_scene *scene, const view *seen) {
    if (!scene->has_ground)
        return false;
    box model = scene_bounds(scene);
    vec3 up = scene_up_axis(scene);
    double height = ground_height(scene);
    return !box_is_empty(model) && is_above(seen->origin, at_height(model.low, up, height), up);
}

bool ground_rectangle(const burin_scene *scene, const view *seen, viewpoint light,
                      vec3 corners[4]) {
    if (!ground_is_seen(scene, seen))
        return false;
    box model = scene_bounds(scene);
    vec3 up = scene_up_axis(scene);
    double height = ground_height(scene);
    vec3 foot = at_height(model.low, up, height);
    if (!is_above(light, foot, up))
        return false;

    static const int anticlockwise[2][4] = {
        [BURIN_UP_Z] = {0, 1, 3, 2}, [BURIN_UP_Y] = {0, 4, 5, 1}};
    box shadow = projected_bounds((box){foot, model.high}, up, height, light);
    if (height > vec3_dot(model.low, up)) { /* it covers all that is buried, as the eye sees it */
        box buried = {model.low, at_height(model.high, up, height)};
        shadow = box_union(shadow, projected_bounds(buried, up, height, seen->origin));
    }
    vec3 border = vec3_scale((vec3){1, 1, 1}, 0.01 * box_diagonal(model));
    shadow =
        (box){at_height(vec3_sub(shadow.low, border), up, height), vec3_add(shadow.high, border)};
    for (int i = 0; i < 4; i++)
        corners[i] = box_corner(shadow, anticlockwise[scene->up == BURIN_UP_Y][i]);
    return true;
}
