/* A convex bound on a part: an oriented box, cut down by a cylinder about each of its axes. */
#ifndef SCENE_PARTS_ENVELOPE_H
#define SCENE_PARTS_ENVELOPE_H

#include "base/interval.h"

typedef struct envelope {
    vec3 centre;
    vec3 axes[3]; /* unit, and square to each other */
    double halves[3], radii[3];
} envelope;

/* How far it reaches from its centre along a unit vector. */
double envelope_reach(const envelope *shape, vec3 way);

/* Square to the scene's axes, and larger by `margin` all round. */
box envelope_bounds(const envelope *shape, double margin);

/* The distances along the unit vector `way` at which `moving` may be within `margin` of `still`. */
interval envelope_sweep(const envelope *moving, vec3 way, const envelope *still, double margin);

/* The same for their outlines, as they are seen along the unit vector `sight`. */
interval envelope_sweep_in_view(const envelope *moving, vec3 way, const envelope *still,
                                vec3 sight);

envelope envelope_scaled(envelope shape, double factor);

#endif
