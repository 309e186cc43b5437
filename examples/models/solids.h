/* Simple solids, written straight to an OBJ file and its materials. Here z is up. */
#ifndef EXAMPLES_SOLIDS_H
#define EXAMPLES_SOLIDS_H

#include <stdbool.h>
#include <stdio.h>

typedef struct point {
    double x, y, z;
} point;

/* A corner of an upright outline. `across` is its x or, in a turned solid, its radius. */
typedef struct corner {
    double across, z;
} corner;

/* Anticlockwise, seen from the front. */
typedef struct outline {
    const corner *corners;
    size_t count;
} outline;

#define OUTLINE(...)                                                                               \
    ((outline){(const corner[]){__VA_ARGS__},                                                      \
               sizeof((const corner[]){__VA_ARGS__}) / sizeof(corner)})

/* Where solids go: mirrored in y if asked, then moved, then turned about the z axis. */
typedef struct place {
    FILE *mesh, *materials;
    bool mirrored;
    point offset;
    double degrees;
    bool lies_down; /* last of all, z is tipped over to point to the front */
} place;

place moved(place from, double x, double y, double z);
place turned(place from, double degrees);

/* The point at `degrees` on a level circle about the z axis. */
point around(corner at, double degrees);

/* Starts an object, with a material of its own. `color` is 0xRRGGBB. */
void begin_object(place at, const char *name, unsigned color);

void add_face(place at, const point *points, size_t count);
void add_box(place at, point low, point high);
/* The outline, drawn out from y = `front` to y = `back`. */
void add_extrusion(place at, outline shape, double front, double back);
/* The surface that a line sweeps round the z axis. */
void add_turned(place at, outline profile, int sides);
/* The same with four sides, square to the axes; `across` is the half width. */
void add_squared(place at, outline profile);
/* Part of a ring, with its ends closed. */
void add_arc(place at, outline section, double from, double to, int steps);
void add_ball(place at, double radius);

void make_villa(place origin);   /* in metres */
void make_bearing(place origin); /* this and the rest in millimetres */
void make_bracket(place origin);
void make_cover(place origin);
void make_duck(place origin);
void make_pump(place origin);

#endif
