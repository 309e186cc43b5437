/* The size of a hole's wall, if it is a cone or a regular prism. */
#ifndef COMPOSE_DIMENSIONS_HOLE_SHAPE_H
#define COMPOSE_DIMENSIONS_HOLE_SHAPE_H

#include "compose/dimensions/features/cylinder.h"

/* Connected triangles that go round an axis. */
typedef struct hole_wall {
    const measured_solid *solid;
    int axis;
    const uint32_t *triangles;
    size_t count;
    double area; /* the sum of their normals' lengths */
} hole_wall;

/* `hole` comes with its axis and span. False if the wall has neither shape. */
bool fit_hole(const hole_wall *wall, cylinder *hole);

#endif
