/* A camera as the matrices of computer vision: its x runs right, its y down and its z forward. */
#ifndef BURIN_MATRICES_H
#define BURIN_MATRICES_H

#include "camera.h"

typedef struct burin_matrices {
    size_t size;
    int width, height;
    burin_projection projection;
    double fx, fy, cx, cy; /* in a parallel view, fx and fy are pixels to a model unit */
    double pixel_center;   /* the coordinate of the first pixel's centre: 0.5, or 0 as in OpenCV */
    burin_transform world_to_camera; /* a rotation and a translation */
    double target_distance; /* to the point that turns are about; 0: the scene's centre's depth */
    burin_point shear;      /* as in burin_camera */
} burin_matrices;
BURIN_DEFAULTS(burin_matrices, burin_matrices_defaults)

typedef enum burin_convention {
    BURIN_OPENCV, /* x right, y down and z forward; pixels' centres are whole numbers */
    BURIN_OPENGL  /* x right, y up and z backward; the first pixel's centre is at 0.5 */
} burin_convention;

/* Sets `world_to_camera` and `pixel_center` from a pose, which takes the camera's own coordinates
 * to the world's. In either convention cy counts down from the top of the picture. */
BURIN_API burin_status burin_matrices_set_pose(burin_context *context, burin_matrices *matrices,
                                               const burin_transform *camera_to_world,
                                               burin_convention convention);

/* Sets `camera`, which comes from burin_camera_defaults. Matrices say nothing of a target or of an
 * axis to turn about; `scene` suggests both, and may be NULL. */
BURIN_API burin_status burin_camera_from_matrices(burin_context *context, const burin_scene *scene,
                                                  const burin_matrices *matrices,
                                                  burin_camera *camera);

/* Sets `matrices`, which comes from burin_matrices_defaults. */
BURIN_API burin_status burin_camera_to_matrices(burin_context *context, const burin_camera *camera,
                                                burin_matrices *matrices);

#endif
