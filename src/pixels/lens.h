/* The eye and the light look through the same kind of lens.
 *
 * A lens takes a point to (X, Y, Z, W). The point lands at (X, Y) / W, and its nearness is Z / W,
 * which grows toward the viewpoint and is linear across the picture of a plane. Nearness is zero at
 * the depth of the model, so that floats resolve the model however far away the viewpoint is. */
#ifndef PIXELS_LENS_H
#define PIXELS_LENS_H

#include "scene/views/view.h"

typedef struct lens {
    plane x, y, z, w;
    double taper;   /* W = 1 - taper Z; zero for parallel rays */
    double least_w; /* what lies before this is cut off */
} lens;

/* A lens and a transform in one, narrowed to float. */
typedef struct projection {
    float points[4][4]; /* (x, y, z, 1) to (X, Y, Z, W) */
    /* A plane (normal, offset) to (a, b, c, d), with a x + b y + c nearness + d = 0 in the picture.
     * c has the sign of the area of a triangle that winds round the normal. */
    float planes[4][4];
    float least_w;
} projection;

/* From one lens's picture, (x, y, nearness, 1), to another's (X, Y, Z, W) over the first's W. */
typedef struct relay {
    float rows[4][4];
} relay;

/* Lenses work in stage coordinates, in which the scene is about one unit across, round the origin.
 * `x`, `y` and `depth` are zero at the viewpoint, if that is a point. */
lens lens_parallel(plane x, plane y, vec3 forward);
lens lens_perspective(plane x, plane y, plane depth, double near);

/* The same lens, with `origin` moved to (0, 0) of the picture. */
lens lens_shifted(const lens *original, vec2 origin);

/* The function that gives for a point what `p` gives once the point is transformed. */
plane plane_before(plane p, const burin_transform *t);

projection lens_projection(const lens *optics, const burin_transform *to_stage);
relay lens_relay(const lens *from, const lens *to);
/* Out of a lens's picture, to the coordinates that `t` gives the stage. */
relay lens_relay_out(const lens *from, const burin_transform *t);

#endif
