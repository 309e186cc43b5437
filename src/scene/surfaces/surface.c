#include "scene/surfaces/surface.h"

/* A point in the half plane through the axis. */
typedef struct meridian {
    double height, radius;
    vec3 outward;
} meridian;

static meridian meridian_of(const surface *shape, vec3 point) {
    vec3 from_origin = vec3_sub(point, shape->origin);
    double height = vec3_dot(from_origin, shape->axis);
    vec3 across = vec3_step(from_origin, shape->axis, -height);
    double radius = vec3_length(across);
    return (meridian){height, radius, radius > 0 ? vec3_scale(across, 1 / radius) : across};
}

static surface_offset from_centre(vec3 away, double radius) {
    double length = vec3_length(away);
    return (surface_offset){length - radius, length > 0 ? vec3_scale(away, 1 / length) : away};
}

surface_offset surface_offset_of(const surface *shape, vec3 point) {
    if (shape->kind == BURIN_SURFACE_FREE_FORM)
        return (surface_offset){0};
    if (shape->kind == BURIN_SURFACE_PLANE)
        return (surface_offset){vec3_dot(vec3_sub(point, shape->origin), shape->axis), shape->axis};
    if (shape->kind == BURIN_SURFACE_SPHERE)
        return from_centre(vec3_sub(point, shape->origin), shape->radius);
    meridian at = meridian_of(shape, point);
    if (shape->kind == BURIN_SURFACE_CYLINDER)
        return (surface_offset){at.radius - shape->radius, at.outward};
    if (shape->kind == BURIN_SURFACE_CONE)
        return (surface_offset){
            (at.radius - shape->radius) * shape->side.x - at.height * shape->side.y,
            vec3_step(vec3_scale(at.outward, shape->side.x), shape->axis, -shape->side.y)};
    double across = at.radius - (shape->minor_radius < 0 ? -shape->radius : shape->radius);
    return from_centre(vec3_step(vec3_scale(at.outward, across), shape->axis, at.height),
                       fabs(shape->minor_radius));
}

double surface_curvature(const surface *shape, vec3 point, vec3 tangent) {
    if (!surface_has_axis(shape))
        return shape->kind == BURIN_SURFACE_SPHERE ? 1 / shape->radius : 0;
    meridian at = meridian_of(shape, point);
    vec3 normal = surface_offset_of(shape, point).normal;
    double around = at.radius > 0 ? vec3_dot(normal, at.outward) / at.radius : 0;
    double along = shape->kind == BURIN_SURFACE_TORUS ? 1 / fabs(shape->minor_radius) : 0;
    double share = vec3_dot(tangent, vec3_cross(shape->axis, at.outward));
    return mix(along, around, share * share);
}

bool surfaces_coincide(const surface *a, const surface *b, double tolerance, double reach) {
    if (a->kind != b->kind || a->kind == BURIN_SURFACE_FREE_FORM)
        return false;
    if (a->kind != BURIN_SURFACE_SPHERE &&
        vec3_length(vec3_cross(a->axis, b->axis)) * reach > tolerance)
        return false;
    if (a->kind == BURIN_SURFACE_PLANE)
        return fabs(surface_offset_of(a, b->origin).distance) <= tolerance;
    if (a->kind == BURIN_SURFACE_SPHERE || a->kind == BURIN_SURFACE_TORUS)
        return vec3_distance(a->origin, b->origin) <= tolerance &&
               fabs(a->radius - b->radius) <= tolerance &&
               (a->kind == BURIN_SURFACE_SPHERE ||
                fabs(a->minor_radius - b->minor_radius) <= tolerance);
    meridian at = meridian_of(a, b->origin);
    if (a->kind == BURIN_SURFACE_CYLINDER)
        return at.radius <= tolerance && fabs(a->radius - b->radius) <= tolerance;
    double sine = b->side.y * vec3_dot(a->axis, b->axis);
    return at.radius <= tolerance && fabs(a->side.y - sine) * reach <= tolerance &&
           fabs((b->radius - a->radius) * a->side.x - at.height * a->side.y) <= tolerance;
}
