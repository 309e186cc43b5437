/* A model of any size: a tube round a trefoil knot, which is closed, smooth, and hides and shades
 * itself. Points and triangles are worked out by number, so it takes no memory. */
#ifndef BENCH_KNOT_H
#define BENCH_KNOT_H

#include "base/vector.h"
#include "burin.h"
#include "stl.h"

typedef struct knot {
    uint32_t rings, sides;
    uint32_t point_count, triangle_count;
} knot;

/* With about that many triangles. */
knot knot_of(double triangles);
vec3 knot_point(const knot *shape, uint32_t point);
uint32_t knot_corner(const knot *shape, uint32_t triangle, int corner);
void knot_put(const knot *shape, stl_file *file);

typedef enum knot_format {
    KNOT_STL,
    KNOT_TEXT_STL,
    KNOT_OBJ,
    KNOT_PLY,
    KNOT_TEXT_PLY,
    KNOT_GLB,
    KNOT_FORMATS
} knot_format;

/* False if the file cannot be written. */
bool knot_save(const knot *shape, knot_format format, const char *path);

#endif
