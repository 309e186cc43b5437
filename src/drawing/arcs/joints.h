/* Lines that meet on a chord must meet on its circle. Every path asks the same question of the same
 * lines, so all that met at one point still do. */
#ifndef DRAWING_ARCS_JOINTS_H
#define DRAWING_ARCS_JOINTS_H

#include "drawing/arcs/chord_grid.h"

/* A point this near a circle is on it: half of what files resolve. In picture units. */
#define ON_CIRCLE 0.002

typedef struct joint {
    vec2 place;
    const chord2 *sides[2]; /* of the path that asks; either may be NULL */
} joint;

/* `drawn` holds the drawing's lines, straight and not. */
vec2 place_joint(const chord_grid *drawn, const circle2 *circles, joint asked, double reach);

static inline double distance_to_circle(circle2 circle, vec2 point) {
    return fabs(vec2_distance(point, circle.centre) - circle.radius);
}

static inline vec2 nearest_on_circle(circle2 circle, vec2 point) {
    return distance_to_circle(circle, point) <= ON_CIRCLE
               ? point
               : vec2_step(circle.centre, vec2_unit(vec2_sub(point, circle.centre)), circle.radius);
}

#endif
