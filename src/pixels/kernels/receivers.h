/* Turns what the eye sees into points that can be tested for shadow. */
#ifndef PIXELS_KERNELS_RECEIVERS_H
#define PIXELS_KERNELS_RECEIVERS_H

#include "pixels/kernels/facets.h"

/* In place of a rate of bias, for faces that need no test. */
static const float ALWAYS_DARK = -1, NEVER_DARK = 0;

/* A plane's value at a viewpoint: its distance from a point, or its sine to a direction. */
INLINE floats plane_toward(viewpoint source, triple normal, triple on_plane) {
    triple position = all_triple(source.position);
    return triple_dot(normal, source.is_point ? triple_sub(position, on_plane) : position);
}

/* A receiver is biased off its face along the eye's ray, which is known to be clear. This is the
 * nearness that it gains for each unit of height, over 1 / W, for a plane in view space. */
INLINE floats bias_rate(const pixel_frame *frame, triple normal, triple on_plane) {
    const viewpoint viewer = frame->in_view.viewer;
    return all(viewer.is_point ? 1 / frame->w_slope : (float)viewer.position.z) /
           most(magnitude(plane_toward(viewer, normal, on_plane)), all(LEAST_BIAS_SINE));
}

/* A frame's constants, in the form that the depth bias needs. */
typedef struct bias_terms {
    floats w_slope, centre, error;
} bias_terms;

INLINE bias_terms bias_terms_for(const pixel_frame *frame) {
    return (bias_terms){all(frame->w_slope), all((float)frame->eye.z.offset),
                        all(frame->scale_of_error)};
}

/* The numbers grow with the distance in depth from the origin of render space. */
INLINE floats biased(const bias_terms *by, floats nearness, floats rate, floats bulge) {
    floats over_w = all(1) + by->w_slope * nearness;
    floats size = by->error * over_w + magnitude(nearness - by->centre * over_w);
    return nearness + rate * (size * all(SHADOW_BIAS) + bulge * over_w);
}

INLINE void clear_receivers(receivers *shadowed) {
    memset(shadowed->pending, 0, sizeof shadowed->pending);
}

INLINE void receive(receivers *shadowed, size_t stamp, floats nearness, unsigned lanes) {
    shadowed->nearness[stamp] = nearness;
    shadowed->pending[stamp] = (uint8_t)lanes;
}

/* Darkens those of the `wanted` samples of the visible layer that are turned from the light, and
 * has the rest tested. */
INLINE void receive_surface(tile *work, size_t stamp, const bias_terms *by, ints wanted,
                            floats rate, floats bulge) {
    work->dark[stamp] = (uint8_t)lane_bits(wanted & (ints)rate);
    receive(&work->shadowed, stamp, biased(by, work->visible.nearness[stamp], rate, bulge),
            lane_bits(wanted & above(rate, all(NEVER_DARK))));
}

#endif
