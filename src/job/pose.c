#include "job/pose.h"

#include "job/camera_axes.h"
#include "scene/scene.h"

static const double DEGREES_A_PIXEL = 0.45;
/* The span stays between these multiples of the model's size, where the numbers are still good. */
static const double LEAST_SPAN = 1e-3, MOST_SPAN = 1e3;

static vec3 toward_eye(const burin_camera *camera) { return vec3_sub(camera->eye, camera->target); }

static double pitch_at_target(const burin_camera *camera) {
    double depth = camera->projection == BURIN_PERSPECTIVE ? magnitude(toward_eye(camera)) : 1;
    return depth / focal_length(camera);
}

double pose_span(const pose *held) { return pitch_at_target(&held->camera) * held->camera.height; }

/* The move in the scene that makes a point at the target's depth seem to move by `drag`. */
static vec3 move_for(const burin_camera *camera, burin_point drag) {
    camera_axes axes = axes_of(camera);
    double pitch = pitch_at_target(camera);
    return vec3_step(vec3_scale(axes.right, -drag.x * pitch), axes.up, drag.y * pitch);
}

pose pose_of_shot(const shot *taken, const burin_scene *scene) {
    pose made = {taken->camera, taken->light, scene_up_axis(scene), default_target(scene),
                 box_diagonal(scene_bounds(scene))};
    vec3 move = move_for(&made.camera, made.camera.shift);
    made.camera.target = vec3_add(made.camera.target, move);
    if (made.camera.projection == BURIN_PARALLEL)
        made.camera.eye = vec3_add(made.camera.eye, move);
    return made;
}

/* The model's own up axis gives the same picture if it is level, and is the plainer flag. */
static void stand(pose *held, vec3 back, vec3 up) {
    static const double slack = 1e-3;
    bool level = fabs(vec3_dot(direction_of(vec3_cross(up, back)), held->model_up)) < slack;
    bool upright = vec3_dot(vec3_cross(up, direction_of(back)),
                            vec3_cross(held->model_up, direction_of(back))) > 100 * slack;
    held->camera.eye = vec3_add(held->camera.target, back);
    held->camera.up = level && upright ? held->model_up : up;
}

static vec3 orbited(const pose *held, vec3 way, burin_point drag) {
    vec3 tilted = vec3_turn(way, axes_of(&held->camera).right, -drag.y * DEGREES_A_PIXEL);
    return vec3_turn(tilted, held->model_up, -drag.x * DEGREES_A_PIXEL);
}

void pose_orbit(pose *held, burin_point drag) {
    burin_camera *camera = &held->camera;
    vec3 back = orbited(held, toward_eye(camera), drag),
         up = orbited(held, axes_of(camera).up, drag);
    vec3 off_centre = vec3_sub(camera->target, held->model_centre);
    if (magnitude(off_centre) < pose_span(held) / 2)
        camera->target = vec3_add(held->model_centre, orbited(held, off_centre, drag));
    stand(held, back, up);
}

void pose_pan(pose *held, burin_point drag) {
    vec3 move = move_for(&held->camera, drag);
    held->camera.eye = vec3_add(held->camera.eye, move);
    held->camera.target = vec3_add(held->camera.target, move);
}

void pose_zoom(pose *held, double factor, burin_point place) {
    burin_camera *camera = &held->camera;
    double span = pose_span(held) / held->model_size;
    if (factor > 1 ? span < LEAST_SPAN : span > MOST_SPAN)
        return;
    burin_point off_centre = {place.x - camera->width / 2.0, place.y - camera->height / 2.0};
    pose_pan(held, (burin_point){-off_centre.x, -off_centre.y});
    if (camera->projection == BURIN_PARALLEL)
        camera->ortho_height /= factor;
    else
        camera->eye = vec3_step(camera->target, toward_eye(camera), 1 / factor);
    pose_pan(held, off_centre);
}

static vec3 light_pivot(const pose *held) {
    return held->light.kind == BURIN_LIGHT_POINT ? held->camera.target : (vec3){0};
}

void pose_drag_light(pose *held, burin_point drag) {
    camera_axes axes = axes_of(&held->camera);
    vec3 way = vec3_sub(held->light.position, light_pivot(held));
    way = vec3_turn(vec3_turn(way, axes.up, drag.x * DEGREES_A_PIXEL), axes.right,
                    drag.y * DEGREES_A_PIXEL);
    held->light.position = vec3_add(light_pivot(held), way);
}

void pose_switch_projection(pose *held) {
    burin_camera *camera = &held->camera;
    double span = pose_span(held);
    bool was_parallel = camera->projection == BURIN_PARALLEL;
    camera->projection = was_parallel ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    camera->ortho_height = span;
    camera->eye = vec3_step(camera->target, toward_eye(camera), span / pose_span(held));
}

void pose_look_from_light(pose *held) {
    burin_camera *camera = &held->camera;
    vec3 back = vec3_sub(held->light.position, light_pivot(held));
    if (magnitude(back) == 0)
        return; /* a lamp on the target has no way to look */
    bool is_lamp = held->light.kind == BURIN_LIGHT_POINT;
    camera->ortho_height = pose_span(held);
    camera->projection = is_lamp ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    bool overhead = magnitude(vec3_cross(direction_of(back), held->model_up)) < 0.01;
    vec3 sideways = {held->model_up.y, held->model_up.z, held->model_up.x};
    stand(held, is_lamp ? back : vec3_scale(direction_of(back), 2 * held->model_size),
          overhead ? sideways : held->model_up);
}
