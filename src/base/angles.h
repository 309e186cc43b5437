/* Trigonometry in degrees, from arithmetic alone. The C library's differs in its last bit between
 * processors and between libraries, and a camera that differs so gives other bytes. */
#ifndef BASE_ANGLES_H
#define BASE_ANGLES_H

#include "burin/types.h"

/* The cosine and sine, exact at quarter turns. */
burin_point vec2_at_angle(double degrees);

/* Anticlockwise from the x axis, from -180 to 180; 0 for no direction. */
double vec2_angle(burin_point way);

static inline double tangent_of(double degrees) {
    burin_point way = vec2_at_angle(degrees);
    return way.y / way.x;
}

#endif
