/* Dimensions a page's true views: see docs/dimensions.md. */
#ifndef COMPOSE_DIMENSIONS_DIMENSIONS_H
#define COMPOSE_DIMENSIONS_DIMENSIONS_H

#include "burin/dimensions.h"
#include "compose/paper/page_layout.h"

/* What to keep clear on each side of a view, for text of that height. */
double dimensions_room(double text_height, bool is_sheet);

/* `whole` is the part before any section. */
burin_status dimension_page(burin_context *context, const burin_scene *whole,
                            const page_layout *layout, const burin_dimension_options *options,
                            burin_drawing *drawing);

#endif
