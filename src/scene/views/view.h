/* A camera and a light, checked and in the form that both engines use. */
#ifndef SCENE_VIEW_H
#define SCENE_VIEW_H

#include "base/vector.h"
#include "burin/camera.h"

/* A cosine no greater than this is shade, so that a face edge-on to the light is all dark. */
#define EDGE_OF_SHADE 1e-6

/* A plane is edge-on to a ray if the cosine between its normal and the ray is within this of zero:
 * far above the rounding of a right angle in doubles, and far below any tilt that shows. */
#define EDGE_ON_COSINE 1e-9

/* Where rays come from: a point, or infinitely far along a unit direction. */
typedef struct viewpoint {
    vec3 position;
    bool is_point;
} viewpoint;

/* From `point` toward the viewpoint: all the way to a point, or one unit. */
static inline vec3 viewpoint_toward(viewpoint from, vec3 point) {
    return from.is_point ? vec3_sub(from.position, point) : from.position;
}

/* With r = point - eye, a point lands at (x(r), y(r)) / w, where w is its depth in perspective and
 * 1 otherwise. Measuring from the eye keeps far-away models exact. */
typedef struct view {
    int width, height;
    vec3 eye;
    vec3 right, up, forward; /* unit, and square to each other */
    plane x, y;
    viewpoint origin; /* of the rays; in an oblique view they do not run along `forward` */
    double near;      /* the least depth; -infinity in a parallel view */
    vec2 centre;      /* where the line from the eye along its own ray lands */
    vec2 pitch;       /* model units to one picture unit; in perspective, at depth 1 */
} view;

/* Also refuses a view that doubles cannot resolve in this scene: see resolution.h. */
burin_status view_from_camera(burin_context *context, const burin_camera *camera,
                              const burin_scene *scene, view *seen);

/* For projecting points: with no scene, next to nothing is cut off. */
burin_status view_of_camera_alone(burin_context *context, const burin_camera *camera, view *seen);

/* `light` may be NULL, for the camera's default. */
burin_status viewpoint_from_light(burin_context *context, const burin_light *light,
                                  const burin_camera *camera, viewpoint *source);

/* What a light's part toward the eye is multiplied by, in a section that is seen along `forward`.
 */
double section_light_nearness(const burin_scene *scene, vec3 forward);

static inline vec2 view_size(const view *seen) { return (vec2){seen->width, seen->height}; }

static inline double view_depth(const view *seen, vec3 point) {
    return vec3_dot(seen->forward, vec3_sub(point, seen->eye));
}

static inline vec2 view_project(const view *seen, vec3 point) {
    vec3 r = vec3_sub(point, seen->eye);
    double w = seen->origin.is_point ? vec3_dot(seen->forward, r) : 1;
    return (vec2){plane_at(seen->x, r) / w, plane_at(seen->y, r) / w};
}

/* The point at `depth` that lands on `place`. */
vec3 view_unproject(const view *seen, vec2 place, double depth);

/* A frame holds a shadow whole up to this many times its caster's height, as under a light 3
 * degrees high. A longer one would leave the model a dot, and is held for twice the height. */
#define LONGEST_SHADOW 20

/* Along the up axis. */
double ground_height(const burin_scene *scene);

/* For framing the model alone. */
burin_light light_without_ground_shadow(const burin_scene *scene);

/* Whether there is a ground, with the eye above it. */
bool ground_is_seen(const burin_scene *scene, const view *seen);

/* The part of the ground that can hold the model's shadow, as a rectangle wound anticlockwise from
 * above. False if there is no ground, or the eye or the light is not above it. */
bool ground_rectangle(const burin_scene *scene, const view *seen, viewpoint light, vec3 corners[4]);

#endif
