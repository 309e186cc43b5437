/* Fits one curved surface to a few points. */
#ifndef SCENE_FINDING_FIT_H
#define SCENE_FINDING_FIT_H

#include "scene/surfaces/surface.h"

enum { MOST_FIT_POINTS = 48, MOST_FIT_NORMALS = 24 };

/* A facet's normal through the centre of its circumcircle. That meets the axis of a surface of
 * revolution exactly, if the facet has a side that runs round the axis. */
typedef struct normal_line {
    vec3 point, way;
} normal_line;

typedef struct fit_sample {
    vec3 points[MOST_FIT_POINTS];
    normal_line normals[MOST_FIT_NORMALS]; /* all to one side of the surface */
    size_t point_count, normal_count;
} fit_sample;

/* A first guess, in closed form. It may hold NaNs. */
surface fit_estimate(burin_surface_kind kind, const fit_sample *sample);

surface fit_estimate_cone_about(vec3 axis, const fit_sample *sample);

/* Moves `shape` nearer to the points. Gives the distance of the farthest, and stops early
 * once that is well within `rounding`, or cannot come within `allowed`. */
double fit_refine(surface *shape, const fit_sample *sample, double allowed, double rounding);

#endif
