/* Transforms as files give them. */
#ifndef READ_PLACING_H
#define READ_PLACING_H

#include "base/angles.h"
#include "base/vector.h"

/* Anticlockwise about x, y or z. Quarter turns are exact, so that flush faces stay flush. */
static inline burin_transform rotation_about(int axis, double degrees) {
    vec2 way = vec2_at_angle(degrees);
    int u = (axis + 1) % 3, v = (axis + 2) % 3;
    burin_transform turn = transform_identity();
    turn.m[u][u] = turn.m[v][v] = way.x;
    turn.m[u][v] = -way.y;
    turn.m[v][u] = way.y;
    return turn;
}

static inline burin_transform scaled_and_moved(vec3 scale, vec3 shift) {
    return (burin_transform){
        {{scale.x, 0, 0, shift.x}, {0, scale.y, 0, shift.y}, {0, 0, scale.z, shift.z}}};
}

#endif
