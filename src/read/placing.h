/* Transforms as files give them. */
#ifndef READ_PLACING_H
#define READ_PLACING_H

#include "base/vector.h"

/* Anticlockwise about x, y or z. Quarter turns are exact, so that flush faces stay flush. */
static inline burin_transform rotation_about(int axis, double degrees) {
    double angle = fmod(degrees, 360) * M_PI / 180, c = cos(angle), s = sin(angle);
    if (fmod(degrees, 90) == 0) {
        c = round(c);
        s = round(s);
    }
    int u = (axis + 1) % 3, v = (axis + 2) % 3;
    burin_transform turn = transform_identity();
    turn.m[u][u] = turn.m[v][v] = c;
    turn.m[u][v] = -s;
    turn.m[v][u] = s;
    return turn;
}

static inline burin_transform scaled_and_moved(vec3 scale, vec3 shift) {
    return (burin_transform){
        {{scale.x, 0, 0, shift.x}, {0, scale.y, 0, shift.y}, {0, 0, scale.z, shift.z}}};
}

#endif
