/* Sutherland and Hodgman, "Reentrant Polygon Clipping" (1974). */
#include "pixels/tiles/clip.h"

#include "base/array.h"

typedef struct polygon {
    vec3 corners[CLIPPED_CORNERS];
    size_t count;
} polygon;

/* Rounding can bend a polygon enough to cross a plane more than twice. */
static void add_corner(polygon *shape, vec3 corner) {
    if (shape->count < CLIPPED_CORNERS)
        shape->corners[shape->count++] = corner;
}

/* Always from the inner end, so that the two triangles of an edge cut it at the same point. */
static vec3 crossing(plane side, vec3 inner, vec3 outer) {
    double room = plane_at(side, inner);
    return vec3_mix(inner, outer, room / (room - plane_at(side, outer)));
}

static polygon clip_to(const polygon *shape, plane side) {
    polygon kept = {.count = 0};
    for (size_t i = 0; i < shape->count; i++) {
        vec3 from = shape->corners[i], to = shape->corners[(i + 1) % shape->count];
        bool starts_inside = plane_at(side, from) >= 0, ends_inside = plane_at(side, to) >= 0;
        if (starts_inside)
            add_corner(&kept, from);
        if (starts_inside != ends_inside)
            add_corner(&kept, starts_inside ? crossing(side, from, to) : crossing(side, to, from));
    }
    return kept;
}

size_t clip_triangle(const vec3 corners[3], double least_w, vec2 places[CLIPPED_CORNERS]) {
    const plane sides[] = {{{0, 0, 1}, -least_w},
                           {{1, 0, GUARD_BAND}, 0},
                           {{-1, 0, GUARD_BAND}, 0},
                           {{0, 1, GUARD_BAND}, 0},
                           {{0, -1, GUARD_BAND}, 0}};
    polygon shape = {{corners[0], corners[1], corners[2]}, 3};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        shape = clip_to(&shape, sides[i]);
    /* Divided as the kernels do, so that a corner that was not cut lands where it does for them. */
    for (size_t i = 0; i < shape.count; i++) {
        float over_w = 1 / (float)shape.corners[i].z;
        places[i] = (vec2){(float)shape.corners[i].x * over_w, (float)shape.corners[i].y * over_w};
    }
    return shape.count;
}
