/* Lights, in the form in which they cast shadows. */
#ifndef PIXELS_FRAMES_LIGHTS_H
#define PIXELS_FRAMES_LIGHTS_H

#include "pixels/frames/frame.h"

/* `source` is in render space. */
void shadow_light_set(const pixel_frame *frame, viewpoint source, shadow_light *light);

/* One of `count` unit vectors that lie evenly over the part of a sphere above `least_z`: González,
 * "Measurement of Areas on a Sphere Using Fibonacci and Latitude-Longitude Lattices" (2010). */
vec3 spiral_direction(int number, int count, double least_z);

void frame_add_sky_lights(pixel_frame *frame);

#endif
