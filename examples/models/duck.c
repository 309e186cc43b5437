/* A carved duck: eggs that melt into each other, meshed as in Gibson's surface nets. It looks along
 * -x, and has no flat or round face for a drawing to go by. */
#include "solids.h"

#include <math.h>

enum { REACH = 72, NEWTON_STEPS = 4 }; /* cells from the origin, each way */

static const double cell = 0.9;

typedef struct egg {
    point centre, radii;
    double tilt;  /* degrees by which its +x end is raised */
    double blend; /* the width of its joint with those before it */
} egg;

/* Each is mirrored in y. */
static const egg eggs[] = {
    {{4, 0, -20}, {43, 27, 21}, 2, 1},         /* body */
    {{-22, 0, -16}, {22, 22, 22}, 0, 8},       /* breast */
    {{42, 0, -6}, {19, 11, 6}, 38, 12},        /* tail */
    {{-25, 0, 8}, {10, 10, 18}, -8, 8},        /* neck */
    {{-28, 0, 28}, {17, 13.5, 15}, 0, 6},      /* head */
    {{-31, 6, 23}, {10, 8.5, 7}, 0, 3},        /* cheek */
    {{-49, 0, 22.5}, {13, 7, 3}, 14, 3},       /* bill */
    {{-46, 0, 19}, {12, 6, 2.5}, 14, 2.5},     /* jaw */
    {{10, 26.5, -21}, {23, 6, 5}, 4, 2.5},     /* the wing's lowest feather */
    {{14, 25.5, -14}, {27, 6.5, 5}, 9, 2.5},   /* the middle one */
    {{16, 21.5, -7.5}, {30, 6.5, 5}, 13, 2.5}, /* the top one */
    {{-8, 22.5, -16}, {15, 10, 12}, 10, 2.5},  /* shoulder */
};

/* Near the surface, this is close to the distance. */
static double egg_distance(const egg *shape, point at) {
    point turn = around((corner){1, 0}, shape->tilt), radii = shape->radii;
    double x = at.x - shape->centre.x, z = at.z - shape->centre.z;
    point unit = {(x * turn.x + z * turn.y) / radii.x, (fabs(at.y) - shape->centre.y) / radii.y,
                  (z * turn.x - x * turn.y) / radii.z};
    point slope = {unit.x / radii.x, unit.y / radii.y, unit.z / radii.z};
    double size = sqrt(unit.x * unit.x + unit.y * unit.y + unit.z * unit.z);
    double steepness = sqrt(slope.x * slope.x + slope.y * slope.y + slope.z * slope.z);
    return steepness > 0 ? size * (size - 1) / steepness : -radii.z;
}

static double distance(point at) {
    double nearest = INFINITY;
    for (const egg *shape = eggs; shape < eggs + sizeof eggs / sizeof *eggs; shape++) {
        double own = egg_distance(shape, at), overlap = fmax(shape->blend - fabs(own - nearest), 0);
        nearest = fmin(nearest, own) - overlap * overlap / (4 * shape->blend);
    }
    return nearest;
}

static point onto_surface(point at) {
    const double step = 0.01;
    for (int i = 0; i < NEWTON_STEPS; i++) {
        double here = distance(at);
        point slope = {distance((point){at.x + step, at.y, at.z}) - here,
                       distance((point){at.x, at.y + step, at.z}) - here,
                       distance((point){at.x, at.y, at.z + step}) - here};
        double move = step * here / (slope.x * slope.x + slope.y * slope.y + slope.z * slope.z);
        at = (point){at.x - move * slope.x, at.y - move * slope.y, at.z - move * slope.z};
    }
    return at;
}

static point grid_point(const double index[3]) {
    return (point){cell * index[0], cell * index[1], cell * index[2]};
}

/* An edge of the grid that crosses the surface gets a face, with a corner in each cell round it. */
static void add_crossing(place at, const double from[3], int axis, bool starts_inside) {
    point corners[4];
    for (int k = 0; k < 4; k++) {
        double middle[3] = {from[0], from[1], from[2]};
        middle[axis] += 0.5;
        middle[(axis + 1) % 3] += k == 1 || k == 2 ? 0.5 : -0.5;
        middle[(axis + 2) % 3] += k >= 2 ? 0.5 : -0.5;
        corners[starts_inside ? k : 3 - k] = onto_surface(grid_point(middle));
    }
    add_face(at, corners, 4);
}

/* Gives how many cells can be passed over, being far from the surface. */
static int add_crossings(place at, const double from[3]) {
    double here = distance(grid_point(from));
    if (fabs(here) > 5 * cell)
        return (int)(fabs(here) / (5 * cell));
    for (int axis = 0; axis < 3; axis++) {
        double to[3] = {from[0], from[1], from[2]};
        to[axis]++;
        if ((here < 0) != (distance(grid_point(to)) < 0))
            add_crossing(at, from, axis, here < 0);
    }
    return 1;
}

void make_duck(place origin) {
    begin_object(origin, "duck", 0xe8c98a);
    for (int x = -REACH; x < REACH; x++)
        for (int y = -REACH; y < REACH; y++)
            for (int z = -REACH; z < REACH;)
                z += add_crossings(origin, (double[]){x, y, z});
    begin_object(origin, "eyes", 0x101010);
    for (int side = -1; side <= 1; side += 2)
        add_ball(moved(origin, -34, side * 10.2, 32), 2.9);
}
