/* A camera's own frame and scale, for placing things by what it sees. */
#ifndef JOB_CAMERA_AXES_H
#define JOB_CAMERA_AXES_H

#include "burin/camera.h"
#include "scene/scene.h"

/* Callers' numbers are not yet checked, so their squares may overflow. */
static inline double magnitude(vec3 a) {
    int exponent;
    frexp(vec3_largest(vec3_abs(a)), &exponent);
    vec3 small = {ldexp(a.x, -exponent), ldexp(a.y, -exponent), ldexp(a.z, -exponent)};
    return ldexp(vec3_length(small), exponent);
}

/* With no negative zero, which would show in a saved camera. */
static inline vec3 direction_of(vec3 a) { return vec3_step((vec3){0}, a, 1 / magnitude(a)); }

typedef struct camera_axes {
    vec3 right, up, forward;
} camera_axes;

static inline camera_axes axes_of(const burin_camera *camera) {
    vec3 forward = direction_of(vec3_sub(camera->target, camera->eye));
    vec3 right = direction_of(vec3_cross(forward, camera->up));
    return (camera_axes){right, vec3_cross(right, forward), forward};
}

/* Picture units down, to one model unit: in perspective, at a depth of 1. */
static inline double focal_length(const burin_camera *camera) {
    return camera->projection == BURIN_PERSPECTIVE
               ? camera->height / (2 * tangent_of(camera->fov / 2))
               : camera->height / camera->ortho_height;
}

/* What a camera looks at by default: the centre of the scene, or the origin of an empty one. */
static inline vec3 default_target(const burin_scene *scene) {
    box bounds = scene_bounds(scene);
    return box_is_empty(bounds) ? (vec3){0} : vec3_mix(bounds.low, bounds.high, 0.5);
}

#endif
