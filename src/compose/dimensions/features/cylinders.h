/* Finds a part's holes, bosses and rounded corners. */
#ifndef COMPOSE_DIMENSIONS_CYLINDERS_H
#define COMPOSE_DIMENSIONS_CYLINDERS_H

#include "compose/dimensions/features/cylinder.h"

/* Faces of one wall make one cylinder, as do holes that one drill would make in one stroke. */
burin_status find_cylinders(burin_context *context, const measured_solid *solid,
                            cylinder_list *found);

#endif
