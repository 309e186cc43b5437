/* The eye and the light, and how a pointer moves them. Drags are in picture units, with y down. */
#ifndef JOB_POSE_H
#define JOB_POSE_H

#include "base/vector.h"
#include "job/shot.h"

typedef struct pose {
    burin_camera camera;
    burin_light light;
    vec3 model_up, model_centre;
    double model_size; /* its diagonal */
} pose;

/* With the target at the centre of the picture, where --eye and --target put it. */
pose pose_of_shot(const shot *taken, const burin_scene *scene);

/* As on a turntable: sideways about the model's up axis, and over the top. The pivot is the
 * model's centre, or the target if that is far off. */
void pose_orbit(pose *held, burin_point drag);
void pose_pan(pose *held, burin_point drag);
/* Enlarges the picture `factor` times about `place`. */
void pose_zoom(pose *held, double factor, burin_point place);
/* The light goes the way that the pointer does. */
void pose_drag_light(pose *held, burin_point drag);
/* Between parallel and perspective, with the target at the same scale. */
void pose_switch_projection(pose *held);
/* Puts the eye where the light is, so that what is in shadow is just what cannot be seen. */
void pose_look_from_light(pose *held);

/* Model units from the top of the picture to the bottom, at the target. */
double pose_span(const pose *held);

#endif
