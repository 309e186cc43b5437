/* Many distant lights, added up on points that are found once. */
#ifndef PIXELS_KERNELS_MANY_LIGHTS_H
#define PIXELS_KERNELS_MANY_LIGHTS_H

#include "pixels/kernels/kernels.h"

#define find_points KERNEL(find_points)
#define add_up_lights KERNEL(add_up_lights)

/* points.c: sets `points` from the visible layer, once it is classified, and from the ground. */
void find_points(tile *work);

/* many_lights.c: sets, for each of the points, the weight of the lights that are `facing` its side
 * of the face, and of those among them by which it is `lit`. */
burin_status add_up_lights(tile *work, const burin_weighted_light *lights, size_t count,
                           bool is_by_cosine);

#endif
