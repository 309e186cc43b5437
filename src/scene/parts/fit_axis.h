/* The axis on which a part fits the others, and the end at which it leaves them. */
#ifndef SCENE_PARTS_FIT_AXIS_H
#define SCENE_PARTS_FIT_AXIS_H

#include "scene/parts/contacts.h"

/* Unit vectors whose cosine is above this run the same way. */
#define SAME_AXIS_COSINE 0.999

typedef struct fitted_parts {
    const scene_part *parts;
    const contact_graph *graph;
    vec3 up;
} fitted_parts;

/* Of its own three, among those whose bit is set in `allowed`. */
int fit_axis(const fitted_parts *all, uint32_t number, unsigned allowed);

/* Whether it is clear of the parts that are left sooner along its axis than against it. */
bool leaves_forward(const fitted_parts *all, uint32_t number, int axis, const bool *is_taken);

#endif
