/* The side of a model that is taken for its front, and the directions that go with it. */
#ifndef SCENE_VIEWS_FRONT_H
#define SCENE_VIEWS_FRONT_H

#include "scene/scene.h"

/* asin(1 / sqrt 3) */
#define ISOMETRIC_ELEVATION 35.264389682754654

/* Unit, and square to each other. */
typedef struct view_axes {
    vec3 right, up, forward;
} view_axes;

/* Of the view from `azimuth` toward the right of `front`, and `elevation` above it. */
static inline view_axes axes_turned(view_axes front, double azimuth, double elevation) {
    vec2 rise = vec2_at_angle(elevation);
    vec3 right = vec3_turn(front.right, front.up, azimuth);
    vec3 forward = vec3_step(vec3_scale(vec3_cross(front.up, right), rise.x), front.up, -rise.y);
    return (view_axes){right, vec3_cross(right, forward), forward};
}

/* The angles are from the model's own front. */
static inline view_axes front_axes(const burin_scene *scene, double azimuth, double elevation) {
    vec3 right = {1, 0, 0}, up = scene_up_axis(scene);
    view_axes own = {right, up, vec3_cross(up, right)};
    return azimuth == 0 && elevation == 0 ? own : axes_turned(own, azimuth, elevation);
}

/* The azimuth, from -45 to 45, to which the greatest area of upright faces is square. */
burin_status scene_square_azimuth(burin_context *context, const burin_scene *scene,
                                  double *azimuth);

#endif
