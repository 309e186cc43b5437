/* A part's steps and shoulders: its large flat faces that are square to an axis. */
#ifndef COMPOSE_DIMENSIONS_STEPS_H
#define COMPOSE_DIMENSIONS_STEPS_H

#include "compose/dimensions/features/solid.h"

typedef struct step_face {
    int axis;
    level place;
    double area;
    double largest_facet; /* by area */
    vec3 probe;           /* a point just off that facet, in the air */
} step_face;

typedef ARRAY(step_face) step_array;

/* The largest first. The faces at the ends of the part are not steps. */
burin_status find_steps(burin_context *context, const measured_solid *solid, step_array *found);

#endif
