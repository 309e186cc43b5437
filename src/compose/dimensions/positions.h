/* Where the centres of holes, bosses and slots are. */
#ifndef COMPOSE_DIMENSIONS_POSITIONS_H
#define COMPOSE_DIMENSIONS_POSITIONS_H

#include "compose/dimensions/survey.h"

/* Each from the datum where there are rows enough, and otherwise in a chain. A row of equal spaces
 * is one dimension. */
burin_status place_positions(survey *part);

#endif
