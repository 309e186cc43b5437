/* Turns what the eye sees into points that can be tested for shadow. */
#ifndef PIXELS_KERNELS_RECEIVERS_H
#define PIXELS_KERNELS_RECEIVERS_H

#include "pixels/kernels/facets.h"

/* A point is lifted off its face by this share of the numbers that it was computed from: some tens
 * of times their rounding, so that no face shadows itself. */
static const float LIFT = 3e-6F;

/* In place of a rate of lift, for faces that need no test. */
static const float ALWAYS_DARK = -1, NEVER_DARK = 0;

/* A plane's value at a viewpoint: its distance from a point, or its sine to a direction. */
INLINE floats plane_toward(viewpoint source, triple normal, triple on_plane) {
    triple position = all_triple(source.position);
    return triple_dot(normal, source.is_point ? triple_sub(position, on_plane) : position);
}

/* A receiver is lifted off its face along the eye's ray, which is known to be clear. This is the
 * nearness that it gains for each unit of height, over 1 / W, for a plane in the studio. */
INLINE floats lift_rate(const frame *shot, triple normal, triple on_plane) {
    const viewpoint viewer = shot->rig.viewer;
    return all(viewer.is_point ? 1 / shot->taper : (float)viewer.position.z) /
           most(magnitude(plane_toward(viewer, normal, on_plane)), all(1e-9F));
}

/* A frame's constants, in the form that lifting needs. */
typedef struct lifter {
    floats taper, centre, error;
} lifter;

INLINE lifter lifter_for(const frame *shot) {
    return (lifter){all(shot->taper), all((float)shot->eye.z.offset), all(shot->scale_of_error)};
}

/* The numbers grow with the distance in depth from the stage's centre. */
INLINE floats lifted(const lifter *by, floats nearness, floats rate, floats bulge) {
    floats over_w = all(1) + by->taper * nearness;
    floats size = by->error * over_w + magnitude(nearness - by->centre * over_w);
    return nearness + rate * (size * all(LIFT) + bulge * over_w);
}

INLINE void clear_receivers(receivers *shadowed) {
    memset(shadowed->pending, 0, sizeof shadowed->pending);
}

INLINE void receive(receivers *shadowed, size_t patch, floats nearness, unsigned lanes) {
    shadowed->nearness[patch] = nearness;
    shadowed->pending[patch] = (uint8_t)lanes;
}

/* Darkens those of the `wanted` samples of the visible layer that are turned from the light, and
 * has the rest tested. */
INLINE void receive_surface(tile *work, size_t patch, const lifter *by, ints wanted, floats rate,
                            floats bulge) {
    work->dark[patch] = (uint8_t)lane_bits(wanted & (ints)rate);
    receive(&work->shadowed, patch, lifted(by, work->visible.nearness[patch], rate, bulge),
            lane_bits(wanted & above(rate, all(NEVER_DARK))));
}

#endif
