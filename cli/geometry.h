/* The little vector arithmetic that placing cameras and lights needs. */
#ifndef CLI_GEOMETRY_H
#define CLI_GEOMETRY_H

#include <burin.h>

#include <math.h>

static inline burin_vec3 along(burin_vec3 from, burin_vec3 way, double distance) {
    return (burin_vec3){from.x + way.x * distance, from.y + way.y * distance,
                        from.z + way.z * distance};
}

static inline burin_vec3 scaled(burin_vec3 a, double by) { return along((burin_vec3){0}, a, by); }
static inline burin_vec3 between(burin_vec3 from, burin_vec3 to) { return along(to, from, -1); }
static inline double dot(burin_vec3 a, burin_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double norm(burin_vec3 a) { return hypot(hypot(a.x, a.y), a.z); }
static inline burin_vec3 normalized(burin_vec3 a) { return scaled(a, 1 / norm(a)); }

static inline burin_vec3 cross(burin_vec3 a, burin_vec3 b) {
    return (burin_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

typedef struct camera_axes {
    burin_vec3 right, up, forward;
} camera_axes;

static inline camera_axes axes_of(const burin_camera *camera) {
    burin_vec3 forward = normalized(between(camera->eye, camera->target));
    burin_vec3 right = normalized(cross(forward, camera->up));
    return (camera_axes){right, cross(right, forward), forward};
}

/* Picture units down, to one model unit: in perspective, at a depth of 1. */
static inline double focal_length(const burin_camera *camera) {
    return camera->projection == BURIN_PERSPECTIVE
               ? camera->height / (2 * tan(camera->fov * M_PI / 360))
               : camera->height / camera->ortho_height;
}

static inline burin_vec3 up_axis_of(const burin_scene *scene) {
    return burin_scene_up_axis(scene) == BURIN_UP_Y ? (burin_vec3){0, 1, 0} : (burin_vec3){0, 0, 1};
}

static inline burin_vec3 centre_of(const burin_scene *scene) {
    burin_vec3 low, high;
    return burin_scene_bounds(scene, &low, &high) ? along(low, between(low, high), 0.5)
                                                  : (burin_vec3){0};
}

#endif
