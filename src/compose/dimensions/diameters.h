/* The diameters of holes and bosses, and the radii of corners. */
#ifndef COMPOSE_DIMENSIONS_DIAMETERS_H
#define COMPOSE_DIMENSIONS_DIAMETERS_H

#include "compose/dimensions/survey.h"

/* Those that are measured across a view from the side: a shaft's, and any that no view shows end
 * on. */
burin_status place_diameters_across(survey *part);

/* The rest, on leaders. */
burin_status place_diameter_notes(survey *part);
burin_status place_radius_notes(survey *part);

/* Holes and bosses that no view shows. */
size_t count_unseen(const survey *part);

#endif
