/* A cast cover with a bored boss, filleted on every edge but those of its seat and bore. */
#include "solids.h"

enum { QUARTER_STEPS = 12, FILLET_STEPS = 8, MOST_CORNERS = 48 };

/* The walls go round a rectangle with this corner. */
static const point core = {34, 22, 0};
static const double height = 26, boss_foot = 19, bore_radius = 8;

typedef struct profile {
    corner corners[MOST_CORNERS];
    size_t count;
} profile;

static void push(profile *into, corner added) { into->corners[into->count++] = added; }

/* A quarter turn, from one angle to another. */
static void push_fillet(profile *into, corner centre, double radius, double from, double to) {
    for (int step = 0; step <= FILLET_STEPS; step++) {
        point on = around((corner){radius, 0}, from + (to - from) * step / FILLET_STEPS);
        push(into, (corner){centre.across + on.x, centre.z + on.y});
    }
}

/* A profile's corner at one of the steps round a quarter of the walls, straight runs included. */
static point on_wall(corner at, int step) {
    if (step < 0)
        return (point){core.x + at.across, 0, at.z};
    if (step > QUARTER_STEPS)
        return (point){0, core.y + at.across, at.z};
    point on = around(at, 90.0 * step / QUARTER_STEPS);
    return (point){core.x + on.x, core.y + on.y, on.z};
}

static void add_wall_quarter(place at, const profile *wall) {
    for (const corner *a = wall->corners, *b = a + 1; b < wall->corners + wall->count; a++, b++)
        for (int step = -1; step <= QUARTER_STEPS; step++)
            add_face(at,
                     (point[]){on_wall(*a, step), on_wall(*a, step + 1), on_wall(*b, step + 1),
                               on_wall(*b, step)},
                     4);
}

/* The level face between the walls and a circle; `sense` is 1 if it faces up, or else -1. */
static void add_flat_quarter(place at, corner rim, double hole_radius, int sense) {
    point points[MOST_CORNERS];
    size_t count = 0;
    int middle = QUARTER_STEPS / 2;
    for (int step = -middle - 1; step <= middle + 1; step++)
        points[count++] = on_wall(rim, middle + sense * step);
    for (int step = -middle; step <= middle; step++)
        points[count++] = around((corner){hole_radius, rim.z}, 45 - 45.0 * sense * step / middle);
    add_face(at, points, count);
}

static void add_boss(place at) {
    profile boss = {.count = 0};
    push_fillet(&boss, (corner){boss_foot, height + 4}, 4, 270, 180);
    push_fillet(&boss, (corner){boss_foot - 6.5, height + 13.5}, 2.5, 0, 90);
    push(&boss, (corner){bore_radius + 1.5, height + 16});
    push(&boss, (corner){bore_radius, height + 14.5});
    push(&boss, (corner){bore_radius, 0});
    add_turned(at, (outline){boss.corners, boss.count}, 4 * QUARTER_STEPS);
}

void make_cover(place origin) {
    profile wall = {{{22, 0}}, 1};
    push_fillet(&wall, (corner){20, 4}, 2, 0, 90);
    push_fillet(&wall, (corner){14, 10}, 4, 270, 180);
    push_fillet(&wall, (corner){4, height - 6}, 6, 0, 90);
    begin_object(origin, "cover", 0xa9b4bc);
    for (int quarter = 0; quarter < 4; quarter++) {
        place at = turned(origin, quarter < 2 ? 0 : 180);
        at.mirrored = quarter % 2;
        add_wall_quarter(at, &wall);
        add_flat_quarter(at, wall.corners[0], bore_radius, -1);
        add_flat_quarter(at, wall.corners[wall.count - 1], boss_foot, 1);
    }
    add_boss(origin);
}
