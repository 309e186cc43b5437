/* A machined angle bracket: a base with two counterbored holes, and a bored upright with two more.
 * One half is made, and mirrored. */
#include "solids.h"

#include <math.h>

enum { SIDES = 48, ARC_STEPS = 12, MOST_POINTS = 128 };

static const double half_width = 45, depth = 50, thickness = 10, corner_radius = 10;
static const double bore_height = 42, bore_radius = 10, top_radius = 20;

typedef struct ring {
    point points[MOST_POINTS];
    size_t count;
} ring;

static void push(ring *into, point added) { into->points[into->count++] = added; }

static point sum(point a, point b) { return (point){a.x + b.x, a.y + b.y, a.z + b.z}; }

/* Level, or else upright and facing the front. */
static void push_arc(ring *into, bool is_level, point centre, double radius, double from, double to,
                     int steps) {
    for (int step = 0; step <= steps; step++) {
        point on = around((corner){radius, 0}, from + (to - from) * step / steps);
        push(into, sum(centre, is_level ? on : (point){on.x, 0, on.y}));
    }
}

/* Clockwise, from its leftmost point and back to that. */
static ring hole(bool is_level, point centre, double radius) {
    ring rim = {.count = 0};
    push_arc(&rim, is_level, centre, radius, 180, -180, SIDES);
    return rim;
}

/* The faces that the edges from `first` to `last` sweep. */
static void add_walls(place at, const ring *edges, size_t first, size_t last, point sweep) {
    for (size_t i = first; i < last; i++) {
        point a = edges->points[i], b = edges->points[i + 1];
        add_face(at, (point[]){a, sum(a, sweep), sum(b, sweep), b}, 4);
    }
}

/* A slit from the outline's first point joins the hole to it. */
static void add_holed_face(place at, ring face, const ring *rim, point shift, bool is_reversed) {
    push(&face, face.points[0]);
    for (size_t i = 0; i < rim->count; i++)
        push(&face, rim->points[i]);
    point points[MOST_POINTS];
    for (size_t i = 0; i < face.count; i++)
        points[is_reversed ? face.count - 1 - i : i] = sum(face.points[i], shift);
    add_face(at, points, face.count);
}

static void add_base(place at) {
    const point centre = {30, 18, thickness}, down = {0, 0, -thickness};
    const double wide = 7.5, narrow = 4.5, seat = thickness - 4;
    ring edge = {{{0, 0, thickness}}, 1};
    push_arc(&edge, true, (point){half_width - corner_radius, corner_radius, thickness},
             corner_radius, -90, 0, ARC_STEPS);
    push(&edge, (point){half_width, depth - thickness, thickness});
    ring top = edge, counterbore = hole(true, centre, wide), drilled = hole(true, centre, narrow);
    push(&top, (point){0, depth - thickness, thickness});
    push(&edge, (point){half_width, depth, thickness});
    push(&edge, (point){0, depth, thickness});
    add_holed_face(at, top, &counterbore, (point){0}, false);
    add_holed_face(at, edge, &drilled, down, true);
    add_walls(at, &edge, 0, edge.count - 1, down);
    add_turned(moved(at, centre.x, at.mirrored ? -centre.y : centre.y, 0),
               OUTLINE({wide, thickness}, {wide, seat}, {narrow, seat}, {narrow, 0}), SIDES);
}

/* Its sides slope up from the base, and meet its round top without a bend. */
static void add_upright(place at) {
    const point bore = {0, depth - thickness, bore_height}, back = {0, thickness, 0};
    double rise = bore_height - thickness;
    double tangent =
        (acos(top_radius / hypot(half_width, rise)) - atan2(rise, half_width)) * 180 / M_PI;
    ring edge = {{{0, bore.y, thickness}, {half_width, bore.y, thickness}}, 2};
    push_arc(&edge, false, bore, top_radius, tangent, 90, ARC_STEPS);
    size_t crown = edge.count - 1;
    push_arc(&edge, false, bore, bore_radius, 90, -90, SIDES / 2);
    ring drilled = hole(false, (point){20, bore.y, 22}, 3.3);
    add_holed_face(at, edge, &drilled, (point){0}, false);
    add_holed_face(at, edge, &drilled, back, true);
    add_walls(at, &edge, 1, crown, back);
    add_walls(at, &edge, crown + 1, edge.count - 1, back);
    add_walls(at, &drilled, 0, SIDES, back);
}

void make_bracket(place origin) {
    begin_object(origin, "bracket", 0xb4b9bf);
    for (int half = 0; half < 2; half++) {
        place at = turned(origin, 180 * half);
        at.mirrored = half;
        add_base(at);
        add_upright(at);
    }
}
