/* A small centrifugal pump, as an assembly of nine kinds of part. Its shaft is its own z axis. */
#include "solids.h"

#include <stdio.h>

enum { SIDES = 72, SMALL_SIDES = 24, SCREWS = 6, VANES = 7, MOST_POINTS = 32 };

static const double flange_radius = 63, screw_circle = 55, screw_radius = 3, chamber_radius = 44;

/* Half of the flange's face between two screws, split through the hole to leave a plain face. */
static void add_flange_half(place at, corner inner, bool faces_forward) {
    enum { STEPS = SIDES / SCREWS / 2, HOLE_STEPS = SMALL_SIDES / 2 };
    point points[MOST_POINTS], reversed[MOST_POINTS];
    size_t count = 0;
    for (int step = STEPS; step >= 0; step--)
        points[count++] = around(inner, 360.0 * step / SIDES);
    for (int step = HOLE_STEPS; step >= 0; step--) {
        points[count] = around((corner){screw_radius, inner.z}, 360.0 * step / SMALL_SIDES);
        points[count++].x += screw_circle;
    }
    for (int step = 0; step <= STEPS; step++)
        points[count++] = around((corner){flange_radius, inner.z}, 360.0 * step / SIDES);
    for (size_t i = 0; i < count; i++)
        reversed[i] = points[count - 1 - i];
    add_face(at, faces_forward ? points : reversed, count);
}

/* Its two faces, from these inner edges out, with its rim and its holes. */
static void add_flange(place origin, corner back, corner front) {
    for (int half = 0; half < 2 * SCREWS; half++) {
        place at = turned(origin, 360.0 * (half - half % 2) / (2 * SCREWS));
        at.mirrored = half % 2;
        add_flange_half(at, back, false);
        add_flange_half(at, front, true);
        if (!at.mirrored)
            add_turned(moved(at, screw_circle, 0, 0),
                       OUTLINE({screw_radius, front.z}, {screw_radius, back.z}), SMALL_SIDES);
    }
    add_turned(origin, OUTLINE({flange_radius, back.z}, {flange_radius, front.z}), SIDES);
}

static void add_casing(place upright, place origin) {
    begin_object(origin, "casing", 0x4f86b8);
    add_flange(origin, (corner){48, 24}, (corner){chamber_radius, 32});
    add_turned(origin,
               OUTLINE({chamber_radius, 32}, {chamber_radius, 6}, {11, 6}, {11, -22}, {18, -22},
                       {18, -6}, {44, -6}, {48, -2}, {48, 24}),
               SIDES);
    add_turned(moved(upright, 0, -9, 0),
               OUTLINE({8, 46}, {11, 46}, {11, 76}, {19, 76}, {19, 82}, {8, 82}, {8, 46}), SIDES);
    add_extrusion(upright,
                  OUTLINE({-52, -74}, {52, -74}, {52, -67}, {30, -67}, {22, -41}, {0, -46},
                          {-22, -41}, {-30, -67}, {-52, -67}),
                  -20, 2);
}

static void add_impeller(place origin) {
    begin_object(origin, "impeller", 0xd6a651);
    add_turned(origin, OUTLINE({5, 8}, {41, 8}, {41, 11}, {10, 11}, {9, 24}, {5, 24}, {5, 8}),
               SIDES);
    for (int vane = 0; vane < VANES; vane++)
        add_arc(moved(turned(origin, 360.0 * vane / VANES), 22, 0, 0),
                OUTLINE({24, 10}, {26.5, 10}, {26.5, 24}, {24, 24}), 68, 146, 16);
}

static void add_rotor(place origin) {
    begin_object(origin, "shaft", 0xb9c0c7);
    add_turned(
        origin,
        OUTLINE({0, -50}, {7, -50}, {8, -49}, {8, 8}, {5, 8}, {5, 28.5}, {4, 29.5}, {0, 29.5}),
        SIDES);
    begin_object(origin, "bush", 0xc98b5a);
    add_turned(origin,
               OUTLINE({8, -26}, {16, -26}, {16, -22}, {11, -22}, {11, 6}, {8, 6}, {8, -26}),
               SIDES);
    begin_object(origin, "pulley", 0x6c7680);
    add_turned(origin,
               OUTLINE({8, -48}, {32, -48}, {32, -46}, {24, -43}, {24, -39}, {32, -36}, {32, -34},
                       {14, -34}, {14, -28}, {8, -28}, {8, -48}),
               SIDES);
    begin_object(origin, "nut", 0xb9c0c7);
    add_turned(origin, OUTLINE({5.8, 24}, {9, 24}, {9, 29}, {5.8, 29}, {5.8, 24}), 6);
}

static void add_cover(place origin) {
    begin_object(origin, "gasket", 0x3d4248);
    add_flange(origin, (corner){47, 32}, (corner){47, 33.5});
    add_turned(origin, OUTLINE({47, 33.5}, {47, 32}), SIDES);
    begin_object(origin, "cover", 0x4f86b8);
    add_flange(origin, (corner){13, 33.5}, (corner){44, 40});
    add_turned(
        origin,
        OUTLINE({44, 40}, {20, 46}, {17, 49}, {17, 64}, {19, 64}, {17, 72}, {13, 72}, {13, 33.5}),
        SIDES);
}

static void add_screw(place at, int number) {
    char name[sizeof "screw--2147483648"];
    snprintf(name, sizeof name, "screw-%d", number);
    begin_object(at, name, 0xb9c0c7);
    add_turned(at, OUTLINE({0, 22}, {screw_radius, 22}, {screw_radius, 40}, {0, 40}), SMALL_SIDES);
    add_turned(at, OUTLINE({0, 40}, {5.8, 40}, {5.8, 44}, {0, 44}), 6);
}

void make_pump(place origin) {
    place lying = origin;
    lying.lies_down = true;
    add_casing(origin, lying);
    add_impeller(lying);
    add_rotor(lying);
    add_cover(lying);
    for (int screw = 0; screw < SCREWS; screw++)
        add_screw(moved(turned(lying, 360.0 * screw / SCREWS), screw_circle, 0, 0), screw + 1);
}
