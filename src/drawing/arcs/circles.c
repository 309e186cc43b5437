#include "drawing/arcs/circles.h"

/* 0.06 degrees: an axis that was fitted to rounded points leans by less. */
static const double ALIGNED_SINE = 1e-3;

static bool are_aligned(vec3 a, vec3 b) { return vec3_length(vec3_cross(a, b)) < ALIGNED_SINE; }

static double other_leg(double hypotenuse, double leg) {
    return sqrt(greater(hypotenuse * hypotenuse - leg * leg, 0));
}

static circle3 section_across_axis(const surface *shape, plane cutting, vec3 near) {
    double height = -plane_at(cutting, shape->origin) / vec3_dot(cutting.normal, shape->axis);
    circle3 circle = {vec3_step(shape->origin, shape->axis, height), cutting.normal, shape->radius};
    if (shape->kind == BURIN_SURFACE_CONE)
        circle.radius += height * shape->side.y / shape->side.x;
    if (shape->kind == BURIN_SURFACE_TORUS) {
        double out = vec3_length(vec3_cross(vec3_sub(near, shape->origin), shape->axis));
        circle.radius += copysign(other_leg(shape->minor_radius, height),
                                  shape->minor_radius < 0 ? 1 : out - shape->radius);
        circle.radius -= shape->minor_radius < 0 ? 2 * shape->radius : 0;
    }
    circle.radius = fabs(circle.radius);
    return circle;
}

static circle3 section_of_tube(const surface *torus, plane cutting, vec3 near) {
    vec3 out = vec3_unit(vec3_cross(torus->axis, cutting.normal));
    double side = vec3_dot(out, vec3_sub(near, torus->origin)) * torus->minor_radius;
    return (circle3){vec3_step(torus->origin, out, copysign(torus->radius, side)), cutting.normal,
                     fabs(torus->minor_radius)};
}

circle3 surface_section(const surface *shape, plane cutting, vec3 near) {
    double height = plane_at(cutting, shape->origin);
    if (shape->kind == BURIN_SURFACE_SPHERE)
        return (circle3){vec3_step(shape->origin, cutting.normal, -height), cutting.normal,
                         other_leg(shape->radius, height)};
    if (surface_has_axis(shape) && are_aligned(shape->axis, cutting.normal))
        return section_across_axis(shape, cutting, near);
    if (shape->kind == BURIN_SURFACE_TORUS &&
        fabs(vec3_dot(shape->axis, cutting.normal)) < ALIGNED_SINE &&
        fabs(height) < ALIGNED_SINE * shape->radius)
        return section_of_tube(shape, cutting, near);
    return (circle3){0};
}

circle3 surface_outline(const surface *shape, viewpoint eye, vec3 near) {
    vec3 toward = viewpoint_toward(eye, shape->origin), way = vec3_unit(toward);
    vec3 through = shape->kind == BURIN_SURFACE_CYLINDER ? near : shape->origin;
    if (shape->kind == BURIN_SURFACE_SPHERE && eye.is_point)
        through = vec3_step(through, way, shape->radius * shape->radius / vec3_length(toward));
    else if (shape->kind == BURIN_SURFACE_CONE || eye.is_point)
        return (circle3){0};
    return surface_section(shape, plane_through(through, way), near);
}

/* Eight points of an ellipse that all lie on a circle make it that circle. */
bool circle_project(const view *seen, circle3 circle, double tolerance, circle2 *shown) {
    enum { POINTS = 8 };
    if (!(circle.radius > 0))
        return false;
    vec3 x = vec3_scale(vec3_across(circle.axis), circle.radius), y = vec3_cross(circle.axis, x);
    const double cosines[POINTS] = {1, M_SQRT1_2, 0, -M_SQRT1_2, -1, -M_SQRT1_2, 0, M_SQRT1_2};
    double least = INFINITY, most = 0;
    shown->centre = view_project(seen, circle.centre);
    for (int i = 0; i < POINTS; i++) {
        vec3 point =
            vec3_step(vec3_step(circle.centre, x, cosines[i]), y, cosines[(i + 6) % POINTS]);
        if (!(view_depth(seen, point) > seen->near))
            return false;
        double distance = vec2_distance(view_project(seen, point), shown->centre);
        least = lesser(least, distance);
        most = greater(most, distance);
    }
    shown->radius = most;
    return most - least <= tolerance && most < BURIN_MAX_SIDE;
}
