/* The geometry of one surface. */
#ifndef SCENE_SURFACE_H
#define SCENE_SURFACE_H

#include "base/vector.h"
#include "burin/mesh.h"

/* As burin_surface, with a unit axis. A free form has nothing but its kind. */
typedef struct surface {
    burin_surface_kind kind;
    bool is_sculpted; /* a found free form that is a large part of its body, such as a hull */
    vec3 origin, axis;
    double radius;
    double minor_radius; /* below 0 for the inner sheet of a torus that crosses its own axis */
    vec2 side;           /* of a cone: the cosine and sine of its angle */
} surface;

static inline bool surface_has_axis(const surface *shape) {
    return shape->kind == BURIN_SURFACE_CYLINDER || shape->kind == BURIN_SURFACE_CONE ||
           shape->kind == BURIN_SURFACE_TORUS;
}

/* A cone has no one normal there. */
static inline bool surface_is_apex(const surface *shape, vec3 point, double tolerance) {
    if (shape->kind != BURIN_SURFACE_CONE)
        return false;
    vec3 across = vec3_cross(vec3_sub(point, shape->origin), shape->axis);
    return vec3_dot(across, across) <= 64 * tolerance * tolerance;
}

/* The centre of the circle through three points. */
static inline vec3 circumcentre(vec3 a, vec3 b, vec3 c) {
    vec3 u = vec3_sub(b, a), v = vec3_sub(c, a), normal = vec3_cross(u, v);
    vec3 way = vec3_cross(vec3_step(vec3_scale(v, vec3_dot(u, u)), u, -vec3_dot(v, v)), normal);
    return vec3_step(a, way, 0.5 / vec3_dot(normal, normal));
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
