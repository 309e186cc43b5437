/* A span of time as many lights, each of which stands for some of its hours. */
#ifndef SCENE_VIEWS_SUN_HOURS_H
#define SCENE_VIEWS_SUN_HOURS_H

#include "base/array.h"
#include "burin/pixels.h"
#include "scene/views/sun.h"

/* More suns than MOST_SUNS are merged with their neighbours in the sky. */
enum { MOST_SUN_STEPS = 1000000, MOST_SUNS = 2048 };

/* Unit directions in the scene, weighted in hours. */
typedef ARRAY(burin_weighted_light) sun_array;

/* Sets `suns` to the sun at the middle of each step of `step` minutes, where it is up. The last
 * step may be shorter. With `exact`, none are merged. */
burin_status suns_of_path(burin_context *context, const sun_path *path, double step, bool exact,
                          sun_array *suns);

double suns_total_hours(const sun_array *suns);

#endif
