/* A pack's triangles in the light's view, and whether they hide points there. */
#ifndef PIXELS_KERNELS_CASTERS_H
#define PIXELS_KERNELS_CASTERS_H

#include "pixels/kernels/geometry.h"

#define darken_blocks KERNEL(darken_blocks)

typedef struct caster {
    extents bounds;
    linear edges[3]; /* not negative inside */
    linear nearness;
} caster;

typedef struct casters {
    caster each;
    const clustered_mesh *shape;
    const pack *triangles;
    unsigned lanes, masked;
} casters;

INLINE float area_of(extent e) { return (e.right - e.left) * (e.bottom - e.top); }

/* The most that `f` gives within the bounds, with the very rounding of linear_at. */
INLINE floats linear_peak(linear f, const extents *within) {
    return most(f.x * within->left, f.x * within->right) + f.z +
           most(f.y * within->top, f.y * within->bottom);
}

/* The lanes of these tests hold triangles, or points or boxes, as suits their sizes. */
INLINE ints may_cover(const caster *from, const extents *points) {
    floats inside =
        least(least(linear_peak(from->edges[0], points), linear_peak(from->edges[1], points)),
              linear_peak(from->edges[2], points));
    return may_hide(&from->bounds, points) & at_least(inside, all(0)) &
           above(linear_peak(from->nearness, points), points->reach);
}

INLINE ints covers(const caster *from, triple points, floats weights[3]) {
    for (int k = 0; k < 3; k++)
        weights[k] = linear_at(from->edges[k], points.x, points.y);
    return at_least(least(least(weights[0], weights[1]), weights[2]), all(0)) &
           above(least(linear_at(from->nearness, points.x, points.y), from->bounds.reach),
                 points.z);
}

INLINE void darken_point(triple *stamps, size_t point, const casters *from) {
    triple *stamp = &stamps[point / LANES];
    floats weights[3];
    if (lane_bits(covers(&from->each, linear_lane(stamp, point % LANES), weights)) & from->lanes)
        stamp->z[point % LANES] = INFINITY;
}

INLINE uint64_t points_behind(const triple *stamps, unsigned wanted, const extents *front) {
    uint64_t points = 0;
    EACH_BIT(stamp, wanted) {
        const triple *p = &stamps[stamp];
        points |= (uint64_t)lane_bits(may_hide(front, &(extents){p->x, p->x, p->y, p->y, p->z}))
                  << stamp * LANES;
    }
    return points;
}

INLINE void need_points(tile *work, size_t block) {
    if (!(work->shadowed.projected_blocks >> block & 1))
        project_block(work, block);
}

/* `whole` holds the bounds of all the casters. */
void darken_blocks(tile *work, uint64_t blocks, const casters *from, extent whole);

#endif
