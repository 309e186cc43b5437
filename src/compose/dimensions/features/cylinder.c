#include "compose/dimensions/features/cylinder.h"

static const interval no_span = {INFINITY, -INFINITY};

cylinder cylinder_without_wall(int axis, double radius) {
    return (cylinder){axis, .radius = radius, .span = no_span, .rims = no_span, .faces = no_span};
}

vec3 cylinder_outward(const cylinder *wall, int bearing) {
    return from_across_axis(vec2_at_angle(360.0 * bearing / BEARINGS), wall->axis);
}

vec3 cylinder_beside(const cylinder *wall, int bearing, double height) {
    const double gap = 0.004;
    double radius =
        wall->is_hollow ? wall->radius * (1 - gap) - wall->sag : wall->radius * (1 + gap);
    return vec3_step(vec3_with(wall->centre, wall->axis, height), cylinder_outward(wall, bearing),
                     radius);
}
