/* Dimensions a page's true views: see docs/dimensions.md. */
#ifndef COMPOSE_DIMENSIONS_DIMENSIONS_H
#define COMPOSE_DIMENSIONS_DIMENSIONS_H

#include "burin/dimensions.h"
#include "compose/paper/page_layout.h"

/* What to keep clear on each side of a view, for text of that height. */
double dimensions_room(double text_height, bool is_sheet);

/* The same, for one row. */
double dimensions_least_room(double text_height);

/* A trial, which draws nothing and warns of nothing: `loss` weighs what would be left out. */
typedef struct dimension_trial {
    bool shows_hidden; /* the views will have hidden lines */
    size_t loss;
} dimension_trial;

/* `whole` is the part before any section. `trial` may be NULL. */
burin_status dimension_page(burin_context *context, const burin_scene *whole,
                            const page_layout *layout, const burin_dimension_options *options,
                            dimension_trial *trial, burin_drawing *drawing);

#endif
