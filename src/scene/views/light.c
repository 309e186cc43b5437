/* Lights, and where their shadows can fall on the ground. */
#include "base/context.h"
#include "base/options.h"
#include "scene/scene.h"
#include "scene/views/view.h"

/* A low light's shadow is followed for this many diagonals of the scene. */
static const double shadow_reach = 16;

static const burin_light light_defaults = {.size = sizeof light_defaults, .position = {-1, -1, 1}};
DEFINE_DEFAULTS(burin_light, light_defaults)

/* The level direction that a box's sides are counted from. */
static vec3 level_axis(vec3 up) {
    vec3 axis = fabs(up.x) < 0.7 ? (vec3){1, 0, 0} : (vec3){0, 1, 0};
    return vec3_unit(vec3_step(axis, up, -vec3_dot(axis, up)));
}

/* Of the two sides of a box that the eye sees, the light stands to the left of the left one, which
 * leaves the right one dark. It never goes behind the viewer's shoulder. */
void burin_light_from_camera(const burin_camera *camera, burin_light *light) {
    if (!camera || !light)
        return;
    const double past_left_side = 36, widest_from_eye = 86, height = 46, rounding = 1e-6;
    vec3 up = vec3_unit(camera->up), toward = vec3_unit(vec3_sub(camera->eye, camera->target));
    vec3 level = level_axis(up), beside = vec3_cross(up, level);
    vec2 across = {vec3_dot(toward, level), vec3_dot(toward, beside)};
    double eye_azimuth = vec2_angle(across);
    double eye_elevation = vec2_angle((vec2){vec2_length(across), vec3_dot(toward, up)});
    double left_side = 90 * floor(eye_azimuth / 90 + rounding);

    vec3 bearing =
        vec3_turn(level, up, greater(left_side - past_left_side, eye_azimuth - widest_from_eye));
    vec2 rise = vec2_at_angle(height + lesser(eye_elevation, 0));
    light->kind = BURIN_LIGHT_DISTANT;
    light->position = vec3_step(vec3_scale(bearing, rise.x), up, rise.y);
}

void burin_light_orbit(burin_light *light, const burin_camera *camera, double degrees) {
    if (!light || !camera)
        return;
    vec3 pivot = light->kind == BURIN_LIGHT_POINT ? camera->target : (vec3){0, 0, 0};
    if (fmod(degrees, 360) != 0)
        light->position = vec3_add(
            pivot, vec3_turn(vec3_sub(light->position, pivot), vec3_unit(camera->up), degrees));
}

burin_status viewpoint_from_light(burin_context *context, const burin_light *light,
                                  const burin_camera *camera, viewpoint *source) {
    burin_light chosen = light_defaults;
    TRY(options_read(context, &chosen, light, "burin_light"));
    if (!light)
        burin_light_from_camera(camera, &chosen);
    if ((unsigned)chosen.kind > BURIN_LIGHT_POINT || !is_position(chosen.position))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a light must be distant or a point, in finite numbers within %g",
                    MAX_COORDINATE);
    bool is_point = chosen.kind == BURIN_LIGHT_POINT;
    if (!is_point && !(vec3_length(chosen.position) > 0))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the direction toward the light is zero");
    *source = (viewpoint){is_point ? chosen.position : vec3_unit(chosen.position), is_point};
    return BURIN_OK;
}

/* Where a box's shadow can lie, with the floor at `low` along `up`. */
static box shadow_bounds(box model, vec3 up, viewpoint light) {
    double floor_height = vec3_dot(model.low, up);
    vec3 reach = vec3_scale((vec3){1, 1, 1}, shadow_reach * box_diagonal(model));
    box widest = {vec3_sub(model.low, reach), vec3_add(model.high, reach)}, shadow = model;
    for (int i = 0; i < 8; i++) {
        vec3 corner = box_corner(model, i), toward = viewpoint_toward(light, corner);
        double climb = vec3_dot(toward, up);
        if (!(climb > 0))
            return widest;
        shadow = box_with(shadow,
                          vec3_step(corner, toward, (floor_height - vec3_dot(corner, up)) / climb));
    }
    return (box){vec3_max(shadow.low, widest.low), vec3_min(shadow.high, widest.high)};
}

bool ground_rectangle(const burin_scene *scene, const view *seen, viewpoint light,
                      vec3 corners[4]) {
    box model = scene_bounds(scene);
    vec3 up = scene_up_axis(scene);
    if (!scene->has_ground || box_is_empty(model) ||
        !(vec3_dot(vec3_unit(viewpoint_toward(seen->origin, model.low)), up) > EDGE_ON_COSINE) ||
        !(vec3_dot(vec3_unit(viewpoint_toward(light, model.low)), up) > EDGE_ON_COSINE))
        return false;

    static const int anticlockwise[2][4] = {
        [BURIN_UP_Z] = {0, 1, 3, 2}, [BURIN_UP_Y] = {0, 4, 5, 1}};
    box shadow = shadow_bounds(model, up, light);
    vec3 border = vec3_scale((vec3){1, 1, 1}, 0.01 * box_diagonal(model));
    shadow = (box){vec3_sub(shadow.low, border), vec3_add(shadow.high, border)};
    if (scene->up == BURIN_UP_Y)
        shadow.low.y = model.low.y;
    else
        shadow.low.z = model.low.z;
    for (int i = 0; i < 4; i++)
        corners[i] = box_corner(shadow, anticlockwise[scene->up == BURIN_UP_Y][i]);
    return true;
}
