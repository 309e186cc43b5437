/* Segments in space. */
#ifndef DRAWING_STROKES_SEGMENT3_H
#define DRAWING_STROKES_SEGMENT3_H

#include "base/array.h"
#include "base/interval.h"

typedef struct segment3 {
    vec3 a, b;
} segment3;

typedef ARRAY(segment3) segment3_array;

static inline segment3 segment3_part(segment3 line, interval part) {
    return (segment3){part.from == 0 ? line.a : vec3_mix(line.a, line.b, part.from),
                      part.to == 1 ? line.b : vec3_mix(line.a, line.b, part.to)};
}

/* Where a function, linear over a triangle and given at its corners, changes sign. Triangles
 * that share an edge get the same point on it. */
static inline bool triangle_level_line(const vec3 corners[3], const double heights[3],
                                       segment3 *line) {
    vec3 *next_end = &line->a;
    for (int k = 0; k < 3; k++) {
        int other = (k + 1) % 3;
        if ((heights[k] > 0) == (heights[other] > 0))
            continue;
        int low = heights[k] > 0 ? other : k, high = heights[k] > 0 ? k : other;
        *next_end =
            vec3_mix(corners[low], corners[high], heights[low] / (heights[low] - heights[high]));
        next_end = &line->b;
    }
    return next_end == &line->b;
}

#endif
