/* A hole, a boss or a rounded corner that runs along one of a part's axes. */
#ifndef COMPOSE_DIMENSIONS_CYLINDER_H
#define COMPOSE_DIMENSIONS_CYLINDER_H

#include "compose/dimensions/features/solid.h"

/* Directions from a cylinder's axis are numbered, from the next axis toward the one after. */
enum { BEARINGS = 48 };

/* In tolerances. The pieces of one wall are fitted apart, and a short arc fits less well. */
static const double FITTING_SLACK = 5;

typedef enum hole_end { HOLE_UNKNOWN, HOLE_THROUGH, HOLE_BLIND } hole_end;

/* For a tapered hole or a regular polygon, the widest cylinder that it holds. */
typedef struct cylinder {
    int axis;
    bool is_hollow;
    hole_end end; /* a blind hole is as deep as its span */
    vec3 centre;  /* 0 along the axis */
    double radius;
    double sag;        /* how far its facets fall short of it */
    interval span;     /* along the axis */
    interval rims;     /* the span of the circles that bound it; may be empty */
    interval faces;    /* the same, of those that lie in a flat face */
    uint64_t bearings; /* a bit for each in which it has a wall */
    double taper;      /* how much greater the radius is at its wide end */
    int sides;         /* of a polygon; or 0 */
    double first_side; /* the way to the middle of one, in degrees */
} cylinder;

cylinder cylinder_without_wall(int axis, double radius);

typedef struct cylinder_list {
    ARRAY(cylinder) all; /* those on one axis are together, from the thinnest */
    bool has_slanted_holes;
    size_t uneven_holes; /* that have no one size */
} cylinder_list;

static inline int cylinder_sweep(const cylinder *wall) {
    return __builtin_popcountll(wall->bearings);
}

/* Clearly more than half a turn, so that it has a diameter to measure. */
static inline bool cylinder_is_full(const cylinder *wall) {
    return cylinder_sweep(wall) > BEARINGS / 2 + 3;
}

static inline bool cylinder_covers(const cylinder *wall, int bearing) {
    return wall->bearings >> (bearing + BEARINGS) % BEARINGS & 1;
}

static inline bool cylinder_is_plain(const cylinder *wall) {
    return wall->taper == 0 && wall->sides == 0;
}

static inline bool cylinders_are_coaxial(const cylinder *a, const cylinder *b) {
    return a->axis == b->axis && vec3_equal(a->centre, b->centre);
}

/* A unit vector. */
vec3 cylinder_outward(const cylinder *wall, int bearing);

/* A point just clear of the wall, on the side where there is air. */
vec3 cylinder_beside(const cylinder *wall, int bearing, double height);

#endif
