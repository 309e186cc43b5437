#include "scene/surfaces/surface.h"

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
