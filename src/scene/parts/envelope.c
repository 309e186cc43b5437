/* Sweeps go by separating axes: two convex shapes are apart if their shadows on some line are. */
#include "scene/parts/envelope.h"

/* A sine or a cosine below this is zero, but for a file's rounding. */
static const double NEARLY_ZERO = 1e-4;

double envelope_reach(const envelope *shape, vec3 way) {
    double cosines[3], reach = 0;
    for (int k = 0; k < 3; k++) {
        cosines[k] = fabs(vec3_dot(way, shape->axes[k]));
        reach += cosines[k] * shape->halves[k];
    }
    for (int k = 0; k < 3; k++) {
        double sine = vec2_length((vec2){cosines[(k + 1) % 3], cosines[(k + 2) % 3]});
        reach = lesser(reach, cosines[k] * shape->halves[k] + sine * shape->radii[k]);
    }
    return reach;
}

box envelope_bounds(const envelope *shape, double margin) {
    vec3 half = {envelope_reach(shape, (vec3){1, 0, 0}) + margin,
                 envelope_reach(shape, (vec3){0, 1, 0}) + margin,
                 envelope_reach(shape, (vec3){0, 0, 1}) + margin};
    return (box){vec3_sub(shape->centre, half), vec3_add(shape->centre, half)};
}

typedef struct sweep {
    const envelope *moving, *still;
    vec3 way;
    double margin;
    interval meeting;
} sweep;

static void try_axis(sweep *pair, vec3 axis) {
    if (pair->meeting.from > pair->meeting.to || vec3_length(axis) < NEARLY_ZERO)
        return;
    axis = vec3_unit(axis);
    double reach =
        envelope_reach(pair->moving, axis) + envelope_reach(pair->still, axis) + pair->margin;
    double start = vec3_dot(vec3_sub(pair->moving->centre, pair->still->centre), axis);
    pair->meeting =
        interval_within(pair->meeting, start, vec3_dot(pair->way, axis), (interval){-reach, reach});
}

interval envelope_sweep(const envelope *moving, vec3 way, const envelope *still, double margin) {
    sweep pair = {moving, still, way, margin, {-INFINITY, INFINITY}};
    vec3 between = vec3_unit(vec3_sub(moving->centre, still->centre));
    try_axis(&pair, way);
    for (int k = 0; k < 3; k++) {
        try_axis(&pair, vec3_step(between, still->axes[k], -vec3_dot(between, still->axes[k])));
        try_axis(&pair, moving->axes[k]);
        try_axis(&pair, still->axes[k]);
    }
    for (int k = 0; k < 9; k++)
        try_axis(&pair, vec3_cross(moving->axes[k / 3], still->axes[k % 3]));
    return pair.meeting;
}

interval envelope_sweep_in_view(const envelope *moving, vec3 way, const envelope *still,
                                vec3 sight) {
    enum { STEPS = 12 };
    sweep pair = {moving, still, way, 0, {-INFINITY, INFINITY}};
    vec3 across = vec3_unit(vec3_cross(sight, way));
    for (int step = 0; step < STEPS; step++)
        try_axis(&pair, vec3_turn(across, sight, 180.0 * step / STEPS));
    for (int k = 0; k < 3; k++) {
        try_axis(&pair, vec3_cross(sight, moving->axes[k]));
        try_axis(&pair, vec3_cross(sight, still->axes[k]));
    }
    return pair.meeting;
}

envelope envelope_scaled(envelope shape, double factor) {
    for (int k = 0; k < 3; k++) {
        shape.halves[k] *= factor;
        shape.radii[k] *= factor;
    }
    return shape;
}
