/* The lengths of a part along its axes. */
#ifndef COMPOSE_DIMENSIONS_SIZES_H
#define COMPOSE_DIMENSIONS_SIZES_H

#include "compose/dimensions/survey.h"

/* Each once. A turned part has one diameter in place of two of them. */
burin_status place_overall_sizes(survey *part);

/* From the datum to the largest steps and shoulders. */
burin_status place_steps(survey *part);

#endif
