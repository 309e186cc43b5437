/* How pens and hatching follow a picture's size, in every look. */
#ifndef COMPOSE_PICTURE_SCALE_H
#define COMPOSE_PICTURE_SCALE_H

#include "burin/camera.h"

/* What default widths and spacings are multiplied by: 1 for a million pixels. */
double picture_scale(const burin_camera *camera);

/* The default for the ink look, in pixels. */
double ink_hatch_spacing(const burin_camera *camera, double angle);

#endif
