/* Points, boxes, planes and transforms, in double. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/angles.h"

#include <math.h>

typedef burin_vec3 vec3;
typedef burin_point vec2;

/* Unlike fmin and fmax these are one instruction; with a NaN they give `b`. */
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }
static inline double clamp(double x, double low, double high) {
    return lesser(greater(x, low), high);
}
static inline double mix(double a, double b, double t) { return a + (b - a) * t; }
static inline double radians(double degrees) { return degrees * (M_PI / 180); }

static inline vec2 vec2_add(vec2 a, vec2 b) { return (vec2){a.x + b.x, a.y + b.y}; }
static inline vec2 vec2_sub(vec2 a, vec2 b) { return (vec2){a.x - b.x, a.y - b.y}; }
static inline vec2 vec2_scale(vec2 a, double s) { return (vec2){a.x * s, a.y * s}; }
static inline vec2 vec2_step(vec2 from, vec2 way, double s) {
    return vec2_add(from, vec2_scale(way, s));
}
static inline vec2 vec2_mix(vec2 a, vec2 b, double t) { return vec2_step(a, vec2_sub(b, a), t); }
static inline double vec2_dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vec2_cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }
static inline double vec2_length(vec2 a) { return sqrt(vec2_dot(a, a)); }
static inline double vec2_distance(vec2 a, vec2 b) { return vec2_length(vec2_sub(a, b)); }
static inline vec2 vec2_min(vec2 a, vec2 b) { return (vec2){lesser(a.x, b.x), lesser(a.y, b.y)}; }
static inline vec2 vec2_max(vec2 a, vec2 b) { return (vec2){greater(a.x, b.x), greater(a.y, b.y)}; }
static inline bool vec2_equal(vec2 a, vec2 b) { return a.x == b.x && a.y == b.y; }
/* Zero stays zero. */
static inline vec2 vec2_unit(vec2 a) {
    double length = vec2_length(a);
    return length > 0 ? vec2_scale(a, 1 / length) : a;
}

static inline vec3 vec3_add(vec3 a, vec3 b) { return (vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline vec3 vec3_sub(vec3 a, vec3 b) { return (vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline vec3 vec3_scale(vec3 a, double s) { return (vec3){a.x * s, a.y * s, a.z * s}; }
static inline vec3 vec3_step(vec3 from, vec3 way, double s) {
    return vec3_add(from, vec3_scale(way, s));
}
static inline vec3 vec3_mix(vec3 a, vec3 b, double t) { return vec3_step(a, vec3_sub(b, a), t); }
static inline double vec3_dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline vec3 vec3_cross(vec3 a, vec3 b) {
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline double vec3_length(vec3 a) { return sqrt(vec3_dot(a, a)); }
static inline double vec3_distance(vec3 a, vec3 b) { return vec3_length(vec3_sub(a, b)); }
/* Zero stays zero. */
static inline vec3 vec3_unit(vec3 a) {
    double length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}
/* Some unit vector square to the unit vector `way`. */
static inline vec3 vec3_across(vec3 way) {
    return vec3_unit(vec3_cross(fabs(way.x) < M_SQRT1_2 ? (vec3){1, 0, 0} : (vec3){0, 1, 0}, way));
}
static inline vec3 vec3_min(vec3 a, vec3 b) {
    return (vec3){lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}
static inline vec3 vec3_max(vec3 a, vec3 b) {
    return (vec3){greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}
static inline vec3 vec3_abs(vec3 a) { return (vec3){fabs(a.x), fabs(a.y), fabs(a.z)}; }
static inline double vec3_largest(vec3 a) { return greater(greater(a.x, a.y), a.z); }
static inline double vec3_axis(vec3 a, int axis) { return axis == 0 ? a.x : axis == 1 ? a.y : a.z; }
static inline bool vec3_equal(vec3 a, vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
static inline bool vec3_is_finite(vec3 a) {
    return isfinite(a.x) && isfinite(a.y) && isfinite(a.z);
}

/* Anticlockwise about a unit axis. */
static inline vec3 vec3_turn(vec3 a, vec3 axis, double degrees) {
    vec2 turn = vec2_at_angle(degrees);
    vec3 along = vec3_scale(axis, vec3_dot(a, axis));
    return vec3_step(vec3_step(along, vec3_sub(a, along), turn.x), vec3_cross(axis, a), turn.y);
}

/* As long as twice the triangle's area, on the side from which it winds anticlockwise. */
static inline vec3 triangle_normal(vec3 a, vec3 b, vec3 c) {
    return vec3_cross(vec3_sub(b, a), vec3_sub(c, a));
}

typedef struct box {
    vec3 low, high;
} box;

static inline box box_empty(void) {
    return (box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}
static inline bool box_is_empty(box b) { return b.low.x > b.high.x; }
static inline box box_with(box b, vec3 p) { return (box){vec3_min(b.low, p), vec3_max(b.high, p)}; }
static inline box box_union(box a, box b) {
    return (box){vec3_min(a.low, b.low), vec3_max(a.high, b.high)};
}
static inline vec3 box_centre(box b) { return vec3_scale(vec3_add(b.low, b.high), 0.5); }
static inline double box_diagonal(box b) {
    return box_is_empty(b) ? 0 : vec3_distance(b.low, b.high);
}
/* Bits 0, 1 and 2 of `corner` pick the high end of x, y and z. */
static inline vec3 box_corner(box b, int corner) {
    return (vec3){corner & 1 ? b.high.x : b.low.x, corner & 2 ? b.high.y : b.low.y,
                  corner & 4 ? b.high.z : b.low.z};
}

/* An affine function of position, which is zero on a plane. */
typedef struct plane {
    vec3 normal;
    double offset;
} plane;

static inline plane plane_through(vec3 point, vec3 normal) {
    return (plane){normal, -vec3_dot(normal, point)};
}
static inline double plane_at(plane p, vec3 point) { return vec3_dot(p.normal, point) + p.offset; }

static inline burin_transform transform_identity(void) {
    return (burin_transform){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
}
static inline plane transform_row(const burin_transform *t, int row) {
    return (plane){{t->m[row][0], t->m[row][1], t->m[row][2]}, t->m[row][3]};
}
static inline vec3 transform_point(const burin_transform *t, vec3 p) {
    return (vec3){plane_at(transform_row(t, 0), p), plane_at(transform_row(t, 1), p),
                  plane_at(transform_row(t, 2), p)};
}
/* Negative for a mirror. */
static inline double transform_determinant(const burin_transform *t) {
    return vec3_dot(transform_row(t, 0).normal,
                    vec3_cross(transform_row(t, 1).normal, transform_row(t, 2).normal));
}
/* The normal that a triangle with normal `n` has once its corners are transformed. */
static inline vec3 transform_normal(const burin_transform *t, vec3 n) {
    vec3 x = transform_row(t, 0).normal, y = transform_row(t, 1).normal;
    vec3 z = transform_row(t, 2).normal;
    return (vec3){vec3_dot(vec3_cross(y, z), n), vec3_dot(vec3_cross(z, x), n),
                  vec3_dot(vec3_cross(x, y), n)};
}
/* `inner` first, then `outer`. */
static inline burin_transform transform_compose(const burin_transform *outer,
                                                const burin_transform *inner) {
    burin_transform both;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 4; j++)
            both.m[i][j] = outer->m[i][0] * inner->m[0][j] + outer->m[i][1] * inner->m[1][j] +
                           outer->m[i][2] * inner->m[2][j] + (j == 3 ? outer->m[i][3] : 0);
    return both;
}

#endif
