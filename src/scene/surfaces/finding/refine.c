/* Gauss-Newton steps on the points' distances. A true surface is reached in two or three, so one
 * that gains little is given up at once. */
#include "scene/surfaces/finding/fit.h"
#include "scene/surfaces/finding/least_squares.h"

enum { MOST_STEPS = 8 };

/* Of the sum of squares, in one step. */
static const double LEAST_GAIN = 0.5, HOPEFUL_GAIN = 0.01;

/* Each kind has the first few of these. */
enum { SHIFT_X, SHIFT_Y, RADIUS, TILT_X, TILT_Y, PROFILE, SHIFT_Z };

/* How a surface misses a sample's points. */
typedef struct misses {
    surface_offset offsets[MOST_FIT_POINTS];
    double squares, farthest;
} misses;

typedef struct linearised {
    normal_equations system;
    vec3 x, y;
} linearised;

static int unknown_count(burin_surface_kind kind) {
    return kind == BURIN_SURFACE_SPHERE     ? TILT_X + 1
           : kind == BURIN_SURFACE_CYLINDER ? TILT_Y + 1
           : kind == BURIN_SURFACE_CONE     ? PROFILE + 1
                                            : SHIFT_Z + 1;
}

static void measure_misses(surface shape, const fit_sample *sample, misses *found) {
    double squares = 0, farthest = 0;
    for (size_t i = 0; i < sample->point_count; i++) {
        found->offsets[i] = surface_offset_of(&shape, sample->points[i]);
        squares += found->offsets[i].distance * found->offsets[i].distance;
        farthest = greater(farthest, fabs(found->offsets[i].distance));
    }
    found->squares = squares;
    found->farthest = farthest;
}

/* How far each unknown moves the surface along its normal. A sphere shifts in place of tilting. */
static inline void add_point(const surface *shape, vec3 point, surface_offset offset,
                             linearised *problem) {
    vec3 normal = offset.normal, away = vec3_sub(point, shape->origin),
         turn = vec3_cross(away, normal);
    double rise = vec3_dot(normal, shape->axis);
    double row[] = {vec3_dot(normal, problem->x),
                    vec3_dot(normal, problem->y),
                    1,
                    vec3_dot(turn, problem->x),
                    vec3_dot(turn, problem->y),
                    1,
                    rise};
    vec3 across = vec3_step(away, shape->axis, -vec3_dot(away, shape->axis));
    if (shape->kind == BURIN_SURFACE_SPHERE) {
        row[TILT_X] = rise;
    } else if (shape->kind == BURIN_SURFACE_CONE) {
        row[RADIUS] = shape->side.x;
        row[PROFILE] = (vec3_length(across) - shape->radius) * shape->side.y +
                       vec3_dot(away, shape->axis) * shape->side.x;
    } else if (shape->kind == BURIN_SURFACE_TORUS) {
        row[RADIUS] = vec3_dot(normal, vec3_unit(across));
    }
    equations_add(&problem->system, row, offset.distance);
}

static inline linearised linearise_as(burin_surface_kind kind, surface shape,
                                      const fit_sample *sample, const misses *found) {
    linearised problem = {.system.count = unknown_count(kind), .x = vec3_across(shape.axis)};
    problem.y = vec3_cross(shape.axis, problem.x);
    shape.kind = kind;
    for (size_t i = 0; i < sample->point_count; i++)
        add_point(&shape, sample->points[i], found->offsets[i], &problem);
    return problem;
}

/* With the kind as a constant, the compiler unrolls the sums. */
__attribute__((flatten)) static linearised linearise(const surface *shape, const fit_sample *sample,
                                                     const misses *found) {
    switch (shape->kind) {
    case BURIN_SURFACE_SPHERE:
        return linearise_as(BURIN_SURFACE_SPHERE, *shape, sample, found);
    case BURIN_SURFACE_CYLINDER:
        return linearise_as(BURIN_SURFACE_CYLINDER, *shape, sample, found);
    case BURIN_SURFACE_CONE:
        return linearise_as(BURIN_SURFACE_CONE, *shape, sample, found);
    default:
        return linearise_as(BURIN_SURFACE_TORUS, *shape, sample, found);
    }
}

/* Gives the sum of squares that the step would leave, if the problem were linear. */
static double find_step(const linearised *problem, double squares, double step[MOST_UNKNOWNS]) {
    equations_solve(&problem->system, step);
    for (int i = 0; i < problem->system.count; i++)
        squares -= step[i] * problem->system.right[i];
    return squares;
}

static surface stepped(surface shape, const linearised *problem, const double step[MOST_UNKNOWNS]) {
    shape.origin =
        vec3_step(vec3_step(shape.origin, problem->x, step[SHIFT_X]), problem->y, step[SHIFT_Y]);
    shape.origin = vec3_step(shape.origin, shape.axis,
                             step[shape.kind == BURIN_SURFACE_SPHERE ? TILT_X : SHIFT_Z]);
    if (shape.kind != BURIN_SURFACE_SPHERE)
        shape.axis = vec3_unit(
            vec3_step(vec3_step(shape.axis, problem->y, -step[TILT_X]), problem->x, step[TILT_Y]));
    if (shape.kind == BURIN_SURFACE_TORUS) {
        double ring = copysign(shape.radius, shape.minor_radius) + step[RADIUS];
        shape.minor_radius = copysign(fabs(shape.minor_radius) + step[PROFILE], ring);
        shape.radius = fabs(ring);
        return shape;
    }
    shape.radius += step[RADIUS];
    if (shape.kind == BURIN_SURFACE_CONE)
        shape.side =
            vec2_unit(vec2_step(shape.side, (vec2){-shape.side.y, shape.side.x}, step[PROFILE]));
    return shape;
}

double fit_refine(surface *shape, const fit_sample *sample, double allowed, double rounding) {
    surface tried = *shape;
    double least = INFINITY, farthest = INFINITY;
    for (int step = 0; step < MOST_STEPS; step++) {
        misses found;
        measure_misses(tried, sample, &found);
        bool has_gained = found.squares < LEAST_GAIN * least;
        if (found.squares < least) {
            *shape = tried;
            least = found.squares;
            farthest = found.farthest;
        }
        /* The first step may overshoot along a curved valley, and the second come back. */
        if (farthest < rounding / 16 || isnan(found.squares) ||
            (!has_gained && (step != 1 || found.squares < 2 * least)))
            break;
        linearised problem = linearise(&tried, sample, &found);
        double change[MOST_UNKNOWNS] = {0}, left = find_step(&problem, found.squares, change);
        if (left > HOPEFUL_GAIN * found.squares &&
            left > (double)sample->point_count * allowed * allowed)
            break;
        tried = stepped(tried, &problem, change);
    }
    return farthest;
}
