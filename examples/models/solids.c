#include "solids.h"

#include <assert.h>
#include <math.h>

enum { MOST_CORNERS = 64 };

place moved(place from, double x, double y, double z) {
    from.offset = (point){from.offset.x + x, from.offset.y + y, from.offset.z + z};
    return from;
}

place turned(place from, double degrees) {
    from.degrees += degrees;
    return from;
}

point around(corner at, double degrees) {
    double angle = degrees * M_PI / 180;
    return (point){at.across * cos(angle), at.across * sin(angle), at.z};
}

void begin_object(place at, const char *name, unsigned color) {
    fprintf(at.mesh, "o %s\nusemtl %s\n", name, name);
    fprintf(at.materials, "newmtl %s\nKd %.3f %.3f %.3f\n", name, (color >> 16) / 255.0,
            (color >> 8 & 255) / 255.0, (color & 255) / 255.0);
}

/* In OBJ files y is up. */
static void add_point(place at, point local) {
    double x = local.x + at.offset.x, y = (at.mirrored ? -local.y : local.y) + at.offset.y;
    point way = around((corner){1, 0}, at.degrees);
    point placed = {x * way.x - y * way.y, x * way.y + y * way.x, local.z + at.offset.z};
    fprintf(at.mesh, "v %.6f %.6f %.6f\n", placed.x, at.lies_down ? placed.y : placed.z,
            at.lies_down ? placed.z : -placed.y);
}

void add_face(place at, const point *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_point(at, points[at.mirrored ? count - 1 - i : i]);
    fputc('f', at.mesh);
    for (size_t i = count; i > 0; i--)
        fprintf(at.mesh, " -%zu", i);
    fputc('\n', at.mesh);
}

void add_extrusion(place at, outline shape, double front, double back) {
    point near[MOST_CORNERS], far[MOST_CORNERS];
    assert(shape.count <= MOST_CORNERS);
    for (size_t i = 0; i < shape.count; i++) {
        corner a = shape.corners[i], b = shape.corners[(i + 1) % shape.count];
        point side[] = {{a.across, front, a.z},
                        {a.across, back, a.z},
                        {b.across, back, b.z},
                        {b.across, front, b.z}};
        add_face(at, side, 4);
        near[i] = side[0];
        far[shape.count - 1 - i] = side[1];
    }
    add_face(at, near, shape.count);
    add_face(at, far, shape.count);
}

void add_box(place at, point low, point high) {
    add_extrusion(at, OUTLINE({low.x, low.z}, {high.x, low.z}, {high.x, high.z}, {low.x, high.z}),
                  low.y, high.y);
}

static void add_band(place at, corner a, corner b, double from, double to, int steps) {
    for (int step = 0; step < steps; step++) {
        double start = from + (to - from) * step / steps,
               end = from + (to - from) * (step + 1) / steps;
        point quad[] = {around(a, start), around(a, end), around(b, end), around(b, start)};
        /* On the axis, two of the corners are one. */
        add_face(at, a.across == 0 ? quad + 1 : quad, a.across == 0 || b.across == 0 ? 3 : 4);
    }
}

void add_turned(place at, outline profile, int sides) {
    for (size_t i = 1; i < profile.count; i++)
        add_band(at, profile.corners[i - 1], profile.corners[i], 0, 360, sides);
}

void add_squared(place at, outline profile) {
    for (size_t i = 1; i < profile.count; i++) {
        corner a = profile.corners[i - 1], b = profile.corners[i];
        add_band(at, (corner){a.across * M_SQRT2, a.z}, (corner){b.across * M_SQRT2, b.z}, 45, 405,
                 4);
    }
}

void add_arc(place at, outline section, double from, double to, int steps) {
    point first[MOST_CORNERS], last[MOST_CORNERS];
    assert(section.count <= MOST_CORNERS);
    for (size_t i = 0; i < section.count; i++) {
        add_band(at, section.corners[i], section.corners[(i + 1) % section.count], from, to, steps);
        first[i] = around(section.corners[i], from);
        last[section.count - 1 - i] = around(section.corners[i], to);
    }
    add_face(at, first, section.count);
    add_face(at, last, section.count);
}

void add_ball(place at, double radius) {
    enum { RINGS = 12 };
    corner profile[RINGS + 1];
    for (int i = 0; i <= RINGS; i++) {
        point on_circle = around((corner){radius, 0}, 180.0 * i / RINGS);
        profile[i] = (corner){i == RINGS ? 0 : on_circle.y, -on_circle.x};
    }
    add_turned(at, (outline){profile, RINGS + 1}, 2 * RINGS);
}
