/* Cameras: checking, turning, and the projection that they stand for. */
#include "base/context.h"
#include "base/options.h"
#include "scene/scene.h"
#include "scene/views/resolution.h"

/* The near plane's depth, as a share of the scene's diagonal. */
static const double near_share = 1e-4;

static const burin_camera camera_defaults = {.size = sizeof camera_defaults,
                                             .width = 1024,
                                             .height = 768,
                                             .eye = {1, -1, 1},
                                             .up = {0, 0, 1},
                                             .projection = BURIN_PARALLEL,
                                             .fov = 30,
                                             .ortho_height = 2,
                                             .pixel_aspect = 1};
DEFINE_DEFAULTS(burin_camera, camera_defaults)

static bool is_scale(double value) {
    return value >= 1 / MAX_COORDINATE && value <= MAX_COORDINATE;
}

static burin_status check_projection(burin_context *context, const burin_camera *camera) {
    if ((unsigned)camera->projection > BURIN_PERSPECTIVE)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no projection %d", camera->projection);
    bool perspective = camera->projection == BURIN_PERSPECTIVE;
    if (perspective && !(is_scale(camera->fov) && camera->fov < 180))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the field of view must be above 0 and below 180 degrees");
    if (!perspective && !is_scale(camera->ortho_height))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the height of a parallel view must be from %g to %g", 1 / MAX_COORDINATE,
                    MAX_COORDINATE);
    if (!is_scale(camera->pixel_aspect) ||
        !is_position((vec3){camera->shift.x, camera->shift.y, 0}) ||
        !is_position((vec3){camera->shear.x, camera->shear.y, 0}))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a camera's shift and shear must be finite, and its aspect above 0");
    return BURIN_OK;
}

static burin_status camera_read(burin_context *context, const burin_camera *given,
                                burin_camera *camera) {
    *camera = camera_defaults;
    TRY(options_read(context, camera, given, "burin_camera"));
    if (camera->width < 1 || camera->height < 1 || camera->width > BURIN_MAX_SIDE ||
        camera->height > BURIN_MAX_SIDE)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a picture cannot be %d x %d: each side must be from 1 to %d", camera->width,
                    camera->height, BURIN_MAX_SIDE);
    if (!is_position(camera->eye) || !is_position(camera->target) || !is_position(camera->up))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the eye, target and up direction must be finite, and within %g",
                    MAX_COORDINATE);
    vec3 forward = vec3_sub(camera->target, camera->eye);
    if (!(vec3_length(forward) > 0))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the eye is on its target");
    if (!(vec3_length(vec3_cross(vec3_unit(forward), vec3_unit(camera->up))) > 1e-12))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the up direction is zero or lies along the line of sight");
    return check_projection(context, camera);
}

burin_status burin_camera_check(burin_context *context, const burin_camera *camera) {
    REQUIRE(context, camera);
    burin_camera checked;
    return camera_read(context, camera, &checked);
}

void burin_camera_orbit(burin_camera *camera, double degrees) {
    if (camera && fmod(degrees, 360) != 0)
        camera->eye = vec3_add(camera->target, vec3_turn(vec3_sub(camera->eye, camera->target),
                                                         vec3_unit(camera->up), degrees));
}

static void aim_perspective(const burin_camera *camera, view *seen) {
    double pitch = 2 * tangent_of(camera->fov / 2) / camera->height;
    seen->pitch = (vec2){pitch / camera->pixel_aspect, pitch};
    seen->origin = (viewpoint){camera->eye, true};
    seen->x.normal =
        vec3_step(vec3_scale(seen->right, 1 / seen->pitch.x), seen->forward, seen->centre.x);
    seen->y.normal =
        vec3_step(vec3_scale(seen->up, -1 / seen->pitch.y), seen->forward, seen->centre.y);
}

static void aim_parallel(const burin_camera *camera, view *seen) {
    double pitch = camera->ortho_height / camera->height;
    double distance = vec3_distance(camera->eye, camera->target);
    vec2 shear = camera->shear;
    seen->pitch = (vec2){pitch / camera->pixel_aspect, pitch};
    seen->centre.x -= shear.x * distance / seen->pitch.x;
    seen->centre.y += shear.y * distance / seen->pitch.y;
    vec3 slant = vec3_step(vec3_scale(seen->right, shear.x), seen->up, shear.y);
    seen->origin = (viewpoint){vec3_unit(vec3_sub(slant, seen->forward)), false};
    seen->x = (plane){vec3_scale(vec3_step(seen->right, seen->forward, shear.x), 1 / seen->pitch.x),
                      seen->centre.x};
    seen->y = (plane){vec3_scale(vec3_step(seen->up, seen->forward, shear.y), -1 / seen->pitch.y),
                      seen->centre.y};
}

/* Finite, and yet beyond what a camera may hold. */
static bool is_out_of_range(const burin_camera *camera) {
    if (!vec3_is_finite(camera->eye) || !vec3_is_finite(camera->target))
        return false;
    return !is_position(camera->eye) || !is_position(camera->target) ||
           (camera->projection == BURIN_PARALLEL && camera->ortho_height > 0 &&
            !is_scale(camera->ortho_height));
}

static burin_status check_resolution(burin_context *context, const view *seen,
                                     const burin_scene *scene) {
    if (view_resolves(seen, scene))
        return BURIN_OK;
    return FAIL(context, BURIN_ERROR_ARGUMENT,
                "the view is finer than double precision can resolve in this scene: %s, or bring "
                "the eye nearer",
                seen->origin.is_point ? "widen the field of view" : "make its height larger");
}

static void aim(const burin_camera *camera, double diagonal, view *seen) {
    *seen = (view){
        .width = camera->width,
        .height = camera->height,
        .eye = camera->eye,
        .forward = vec3_unit(vec3_sub(camera->target, camera->eye)),
        .near = -INFINITY,
        .centre = {camera->width / 2.0 + camera->shift.x, camera->height / 2.0 + camera->shift.y}};
    seen->right = vec3_unit(vec3_cross(seen->forward, camera->up));
    seen->up = vec3_cross(seen->right, seen->forward);
    if (camera->projection == BURIN_PERSPECTIVE) {
        seen->near = greater(near_share * diagonal, 1 / MAX_COORDINATE);
        aim_perspective(camera, seen);
    } else {
        aim_parallel(camera, seen);
    }
}

burin_status view_of_camera_alone(burin_context *context, const burin_camera *camera, view *seen) {
    burin_camera checked;
    TRY(camera_read(context, camera, &checked));
    aim(&checked, 0, seen);
    return BURIN_OK;
}

burin_status view_from_camera(burin_context *context, const burin_camera *camera,
                              const burin_scene *scene, view *seen) {
    REQUIRE(context, camera);
    REQUIRE(context, scene);
    burin_camera checked;
    burin_status status = camera_read(context, camera, &checked);
    if (status != BURIN_OK)
        return is_out_of_range(&checked) ? blame_coordinates(context, scene, status) : status;
    aim(&checked, checked.projection == BURIN_PERSPECTIVE ? box_diagonal(scene_bounds(scene)) : 0,
        seen);
    return blame_coordinates(context, scene, check_resolution(context, seen, scene));
}

vec3 view_unproject(const view *seen, vec2 place, double depth) {
    vec3 across = vec3_step(vec3_scale(seen->right, (place.x - seen->centre.x) * seen->pitch.x),
                            seen->up, (seen->centre.y - place.y) * seen->pitch.y);
    if (seen->origin.is_point)
        return vec3_step(seen->eye, vec3_add(across, seen->forward), depth);
    vec3 toward = seen->origin.position;
    return vec3_add(seen->eye, vec3_step(across, toward, depth / vec3_dot(toward, seen->forward)));
}
