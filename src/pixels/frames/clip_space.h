/* The eye and the light each have a clip space.
 *
 * It takes a point to (X, Y, Z, W). The point lands at (X, Y) / W, and its nearness, a reversed
 * depth, is Z / W, which grows toward the viewpoint and is linear across the picture of a plane.
 * Nearness is zero at the depth of the model, so that floats resolve the model however far away the
 * viewpoint is. */
#ifndef PIXELS_FRAMES_CLIP_SPACE_H
#define PIXELS_FRAMES_CLIP_SPACE_H

#include "scene/views/view.h"

typedef struct clip_space {
    plane x, y, z, w;
    double w_slope; /* W = 1 - w_slope Z; zero for parallel rays */
    double least_w; /* what lies before this is cut off */
} clip_space;

/* A clip space and a transform in one, narrowed to float. */
typedef struct projection {
    float points[4][4]; /* (x, y, z, 1) to (X, Y, Z, W) */
    /* A plane (normal, offset) to (a, b, c, d), with a x + b y + c nearness + d = 0 in the picture.
     * c has the sign of the area of a triangle that winds round the normal. */
    float planes[4][4];
    float least_w;
} projection;

/* From one screen space, (x, y, nearness, 1), to another's (X, Y, Z, W) over the first's W. */
typedef struct reprojection {
    float rows[4][4];
} reprojection;

/* Points are given in render space, in which the scene is about one unit across, round the origin.
 * `x`, `y` and `depth` are zero at the viewpoint, if that is a point. */
clip_space clip_space_parallel(plane x, plane y, vec3 forward);
clip_space clip_space_perspective(plane x, plane y, plane depth, double near);

/* The same clip space, with `origin` moved to (0, 0) of the picture. */
clip_space clip_space_shifted(const clip_space *original, vec2 origin);

/* The same clip space, with the picture enlarged by `scale` about (0, 0). */
clip_space clip_space_scaled(const clip_space *original, double scale);

/* The function that gives for a point what `p` gives once the point is transformed. */
plane plane_before(plane p, const burin_transform *t);

projection clip_space_projection(const clip_space *space, const burin_transform *to_render);
reprojection reprojection_between(const clip_space *from, const clip_space *to);
/* Out of screen space, to the coordinates that `t` gives render space. */
reprojection reprojection_out(const clip_space *from, const burin_transform *t);

#endif
