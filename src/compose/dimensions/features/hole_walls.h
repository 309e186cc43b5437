/* The holes along an axis that are no cylinders: tapered ones, regular polygons, and the rest. */
#ifndef COMPOSE_DIMENSIONS_HOLE_WALLS_H
#define COMPOSE_DIMENSIONS_HOLE_WALLS_H

#include "compose/dimensions/features/cylinder.h"

/* Adds those that have a size, and counts the others. */
burin_status find_other_holes(burin_context *context, const measured_solid *solid,
                              cylinder_list *found);

#endif
