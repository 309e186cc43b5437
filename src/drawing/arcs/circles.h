/* Circles in space: where a plane cuts a surface in one, and where a view shows one as a circle. */
#ifndef DRAWING_ARCS_CIRCLES_H
#define DRAWING_ARCS_CIRCLES_H

#include "drawing/drawing_arcs.h"
#include "scene/surfaces/surface.h"
#include "scene/views/view.h"

/* Its radius is 0 if there is none. */
typedef struct circle3 {
    vec3 centre, axis;
    double radius;
} circle3;

/* The plane has a unit normal. Of a torus's two circles, it is the one nearer to `near`. */
circle3 surface_section(const surface *shape, plane cutting, vec3 near);

/* The silhouette of a sphere or torus, or a cylinder that is seen end-on. */
circle3 surface_outline(const surface *shape, viewpoint eye, vec3 near);

/* False unless it is a circle in the picture too, to within `tolerance`. */
bool circle_project(const view *seen, circle3 circle, double tolerance, circle2 *shown);

#endif
