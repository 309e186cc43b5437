/* Notes on leaders, which point square at a circle from outside the view. */
#ifndef COMPOSE_DIMENSIONS_LEADER_H
#define COMPOSE_DIMENSIONS_LEADER_H

#include "compose/dimensions/placing/view_plan.h"

/* The search for the best of the leaders that are offered. */
typedef struct leader_search {
    const view_plan *plan;
    placed_dimension best;
    double cost; /* of that, as a length; infinity while there is none */
} leader_search;

typedef struct leader_offer {
    circle2 circle;
    vec2 outward;     /* unit, from the centre to the arrow's tip */
    bool from_inside; /* the leader passes over the centre */
    double penalty;   /* in heights of the text */
} leader_offer;

leader_search leader_begin(const view_plan *plan, dimension_kind kind,
                           const dimension_label *label);

/* Whether it could do better than the best so far. This is quick. */
bool leader_may_win(const leader_search *search, const leader_offer *offer);

void leader_try(leader_search *search, const leader_offer *offer);

#endif
