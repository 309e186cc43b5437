/* Centre marks on circles, centre lines along holes and shafts, and pitch circles. */
#ifndef COMPOSE_DIMENSIONS_CENTRE_LINES_H
#define COMPOSE_DIMENSIONS_CENTRE_LINES_H

#include "compose/dimensions/survey.h"

burin_status draw_centre_lines(const survey *part, drawing_layer *layer);

#endif
