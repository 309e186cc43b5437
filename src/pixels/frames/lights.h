/* Lights, in the form in which they cast shadows. */
#ifndef PIXELS_FRAMES_LIGHTS_H
#define PIXELS_FRAMES_LIGHTS_H

#include "pixels/frames/frame.h"

/* `source` is in render space. */
void shadow_light_set(const pixel_frame *frame, viewpoint source, shadow_light *light);

/* One of `count` points or directions that lie evenly over the disc of the frame's key light. */
viewpoint key_light_part(const pixel_frame *frame, int number, int count);

/* Directions of equal weight that lie evenly over the sphere. So do every SKY_SUBSETS-th of them.
 */
burin_weighted_light sky_light(int number, int count);

void frame_add_sky_lights(pixel_frame *frame);

#endif
