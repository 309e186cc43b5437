/* The geometry of one surface. */
#ifndef SCENE_SURFACE_H
#define SCENE_SURFACE_H

#include "base/vector.h"
#include "burin/mesh.h"

/* As burin_surface, with a unit axis. A free form has nothing but its kind. */
typedef struct surface {
    burin_surface_kind kind;
    vec3 origin, axis;
    double radius;
    double minor_radius; /* below 0 for the inner sheet of a torus that crosses its own axis */
    vec2 side;           /* of a cone: the cosine and sine of its angle */
} surface;

static inline bool surface_has_axis(const surface *shape) {
    return shape->kind == BURIN_SURFACE_CYLINDER || shape->kind == BURIN_SURFACE_CONE ||
           shape->kind == BURIN_SURFACE_TORUS;
}

/* Where a point lies from a surface. */
typedef struct surface_offset {
    double distance; /* along the normal */
    vec3 normal;     /* unit, away from the axis or centre; zero on that, and on a free form */
} surface_offset;

surface_offset surface_offset_of(const surface *shape, vec3 point);

/* One over the radius of its section along a unit tangent; above 0 if it bends from its normal. */
double surface_curvature(const surface *shape, vec3 point, vec3 tangent);

/* Whether two are one surface, to within `tolerance` over a distance `reach`. */
bool surfaces_coincide(const surface *a, const surface *b, double tolerance, double reach);

#endif
