/* Lights. */
#include "base/context.h"
#include "base/options.h"
#include "scene/scene.h"
#include "scene/views/view.h"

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

/* A room is deeper than it is high, so a light at 45 degrees would leave all of a section in
 * shadow. Brought toward the eye, it throws a narrow band from each cut wall and floor. */
double section_light_nearness(const burin_scene *scene, vec3 forward) {
    const double in_plan = 3, in_elevation = 8, steep = 0.95, level = 0.3;
    double slope = fabs(vec3_dot(forward, scene_up_axis(scene)));
    return slope > steep ? in_plan : slope < level ? in_elevation : 1;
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
