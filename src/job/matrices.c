/* Between cameras and their matrices. */
#include "burin/matrices.h"

#include "base/context.h"
#include "base/options.h"
#include "job/camera_axes.h"

/* A calibration is often printed with four or five digits. */
static const double rotation_slack = 1e-3;
static const double no_roll = 1e-9;

static const burin_matrices matrices_defaults = {
    .size = sizeof matrices_defaults,
    .projection = BURIN_PERSPECTIVE,
    .pixel_center = 0.5,
    .world_to_camera = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}};
DEFINE_DEFAULTS(burin_matrices, matrices_defaults)

/* Adding zero leaves no negative zero. */
static void set_row(double row[4], vec3 axis, vec3 eye) {
    row[0] = axis.x + 0.0;
    row[1] = axis.y + 0.0;
    row[2] = axis.z + 0.0;
    row[3] = 0 - vec3_dot(axis, eye);
}

static burin_matrices matrices_of(const burin_camera *camera) {
    camera_axes axes = axes_of(camera);
    burin_matrices made = matrices_defaults;
    made.width = camera->width;
    made.height = camera->height;
    made.projection = camera->projection;
    made.fy = focal_length(camera);
    made.fx = made.fy * camera->pixel_aspect;
    made.cx = camera->width / 2.0 + camera->shift.x;
    made.cy = camera->height / 2.0 + camera->shift.y;
    set_row(made.world_to_camera.m[0], axes.right, camera->eye);
    set_row(made.world_to_camera.m[1], vec3_scale(axes.up, -1), camera->eye);
    set_row(made.world_to_camera.m[2], axes.forward, camera->eye);
    made.target_distance = magnitude(vec3_sub(camera->target, camera->eye));
    made.shear = camera->projection == BURIN_PARALLEL ? camera->shear : (vec2){0};
    return made;
}

burin_status burin_camera_to_matrices(burin_context *context, const burin_camera *camera,
                                      burin_matrices *matrices) {
    REQUIRE(context, camera);
    REQUIRE(context, matrices);
    burin_camera chosen = burin_camera_defaults();
    TRY(options_read(context, &chosen, camera, "burin_camera"));
    TRY(burin_camera_check(context, &chosen));
    burin_matrices made = matrices_of(&chosen);
    options_write(matrices, &made);
    return BURIN_OK;
}

static burin_status check_rigid(burin_context *context, const burin_transform *pose,
                                const char *name) {
    vec3 x = transform_row(pose, 0).normal, y = transform_row(pose, 1).normal;
    vec3 z = transform_row(pose, 2).normal;
    if (!(vec3_distance(vec3_cross(x, y), z) + vec3_distance(vec3_cross(y, z), x) +
              fabs(vec3_length(y) - 1) + fabs(vec3_length(z) - 1) <
          rotation_slack))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "%s must be a rotation and a translation, with no scale or mirror", name);
    return BURIN_OK;
}

static burin_status check_matrices(burin_context *context, const burin_matrices *matrices) {
    if (!(matrices->fx > 0 && matrices->fy > 0))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "intrinsics must have fx and fy above 0");
    return check_rigid(context, &matrices->world_to_camera, "world_to_camera");
}

burin_status burin_matrices_set_pose(burin_context *context, burin_matrices *matrices,
                                     const burin_transform *camera_to_world,
                                     burin_convention convention) {
    REQUIRE(context, matrices);
    REQUIRE(context, camera_to_world);
    if ((unsigned)convention > BURIN_OPENGL)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no convention %d", convention);
    burin_matrices chosen = matrices_defaults;
    TRY(options_read(context, &chosen, matrices, "burin_matrices"));
    TRY(check_rigid(context, camera_to_world, "a camera's pose"));
    const double(*m)[4] = camera_to_world->m;
    for (int axis = 0; axis < 3; axis++) {
        double sign = convention == BURIN_OPENGL && axis > 0 ? -1 : 1;
        set_row(chosen.world_to_camera.m[axis],
                vec3_scale((vec3){m[0][axis], m[1][axis], m[2][axis]}, sign),
                (vec3){m[0][3], m[1][3], m[2][3]});
    }
    chosen.pixel_center = convention == BURIN_OPENGL ? 0.5 : 0;
    options_write(matrices, &chosen);
    return BURIN_OK;
}

/* The point where all three rows are 0. The rotation may be rounded, so it is truly inverted. */
static vec3 eye_of(plane x, plane y, plane z) {
    vec3 sum = vec3_scale(vec3_cross(y.normal, z.normal), x.offset);
    sum = vec3_step(sum, vec3_cross(z.normal, x.normal), y.offset);
    sum = vec3_step(sum, vec3_cross(x.normal, y.normal), z.offset);
    return vec3_step((vec3){0}, sum, -1 / vec3_dot(x.normal, vec3_cross(y.normal, z.normal)));
}

static void place_camera(const burin_matrices *matrices, const burin_scene *scene,
                         burin_camera *camera) {
    const burin_transform *pose = &matrices->world_to_camera;
    plane x = transform_row(pose, 0), y = transform_row(pose, 1), z = transform_row(pose, 2);
    vec3 forward = direction_of(z.normal), model_up = scene_up_axis(scene);
    camera->eye = eye_of(x, y, z);
    double distance = matrices->target_distance > 0
                          ? matrices->target_distance
                          : vec3_dot(vec3_sub(default_target(scene), camera->eye), forward);
    camera->target = vec3_step(camera->eye, forward, distance > 0 ? distance : 1);
    bool upright = fabs(vec3_dot(x.normal, model_up)) < no_roll &&
                   vec3_dot(y.normal, model_up) < -rotation_slack;
    camera->up = upright ? model_up : vec3_sub((vec3){0}, y.normal);
}

static void set_lens(const burin_matrices *matrices, burin_camera *camera) {
    double to_our_centre = 0.5 - matrices->pixel_center;
    camera->width = matrices->width;
    camera->height = matrices->height;
    camera->projection = matrices->projection;
    camera->fov = 2 * vec2_angle((vec2){2 * matrices->fy, matrices->height});
    camera->ortho_height = matrices->height / matrices->fy;
    camera->pixel_aspect = matrices->fx / matrices->fy;
    camera->shift = (vec2){matrices->cx + to_our_centre - matrices->width / 2.0,
                           matrices->cy + to_our_centre - matrices->height / 2.0};
    camera->shear = matrices->shear;
}

burin_status burin_camera_from_matrices(burin_context *context, const burin_scene *scene,
                                        const burin_matrices *matrices, burin_camera *camera) {
    static const burin_scene empty;
    REQUIRE(context, matrices);
    REQUIRE(context, camera);
    burin_matrices chosen = matrices_defaults;
    TRY(options_read(context, &chosen, matrices, "burin_matrices"));
    TRY(check_matrices(context, &chosen));
    burin_camera made = burin_camera_defaults();
    place_camera(&chosen, scene ? scene : &empty, &made);
    set_lens(&chosen, &made);
    TRY(burin_camera_check(context, &made));
    options_write(camera, &made);
    return BURIN_OK;
}
