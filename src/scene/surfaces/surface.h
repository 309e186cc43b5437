/* The geometry of one surface. */
#ifndef SCENE_SURFACE_H
#define SCENE_SURFACE_H

#include "base/vector.h"
#include "burin/mesh.h"

/* As burin_surface, with a unit axis. A free form has nothing but its kind. */
typedef struct surface {
    burin_surface_kind kind;
    bool is_sculpted; /* a found free form that is a large part of its body, such as a hull */
    bool shows_form;  /* one that is no blend, and so may have ridges and steps within it */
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

/* A point in the half plane through the axis. */
typedef struct meridian {
    double height, radius;
    vec3 outward;
} meridian;

static inline meridian meridian_of(const surface *shape, vec3 point) {
    vec3 from_origin = vec3_sub(point, shape->origin);
    double height = vec3_dot(from_origin, shape->axis);
    vec3 across = vec3_step(from_origin, shape->axis, -height);
    double radius = vec3_length(across);
    return (meridian){height, radius, radius > 0 ? vec3_scale(across, 1 / radius) : across};
}

static inline surface_offset offset_from_centre(vec3 away, double radius) {
    double length = vec3_length(away);
    return (surface_offset){length - radius, length > 0 ? vec3_scale(away, 1 / length) : away};
}

/* The innermost step of fitting. Inlined, it costs only what its caller uses. */
__attribute__((always_inline)) static inline surface_offset surface_offset_of(const surface *shape,
                                                                              vec3 point) {
    if (shape->kind == BURIN_SURFACE_FREE_FORM)
        return (surface_offset){0};
    if (shape->kind == BURIN_SURFACE_PLANE)
        return (surface_offset){vec3_dot(vec3_sub(point, shape->origin), shape->axis), shape->axis};
    if (shape->kind == BURIN_SURFACE_SPHERE)
        return offset_from_centre(vec3_sub(point, shape->origin), shape->radius);
    meridian at = meridian_of(shape, point);
    if (shape->kind == BURIN_SURFACE_CYLINDER)
        return (surface_offset){at.radius - shape->radius, at.outward};
    if (shape->kind == BURIN_SURFACE_CONE)
        return (surface_offset){
            (at.radius - shape->radius) * shape->side.x - at.height * shape->side.y,
            vec3_step(vec3_scale(at.outward, shape->side.x), shape->axis, -shape->side.y)};
    double across = at.radius - (shape->minor_radius < 0 ? -shape->radius : shape->radius);
    return offset_from_centre(vec3_step(vec3_scale(at.outward, across), shape->axis, at.height),
                              fabs(shape->minor_radius));
}

/* One over the radius of its section along a unit tangent; above 0 if it bends from its normal. */
double surface_curvature(const surface *shape, vec3 point, vec3 tangent);

/* Whether two are one surface, to within `tolerance` over a distance `reach`. */
bool surfaces_coincide(const surface *a, const surface *b, double tolerance, double reach);

#endif
