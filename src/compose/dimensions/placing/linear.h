/* Horizontal and vertical dimensions, in rows beside a view. */
#ifndef COMPOSE_DIMENSIONS_LINEAR_H
#define COMPOSE_DIMENSIONS_LINEAR_H

#include "compose/dimensions/placing/view_plan.h"

/* Where a text may go that does not fit between its extension lines. */
typedef enum text_overflow {
    OVERFLOW_EITHER_END,
    OVERFLOW_AT_START, /* past `from`, so that it is not in the way of longer dimensions */
    OVERFLOW_NOWHERE
} text_overflow;

typedef struct linear_request {
    view_side side;
    vec2 from, to; /* where the extension lines come from */
    dimension_label label;
    bool is_overall;
    text_overflow overflow;
} linear_request;

/* In heights of the text: the room that so many rows take. At the top and the left, the last one's
 * text lies outside it. */
double rows_room(int rows, bool has_text_outside);

/* How many rows the cell has room for, beside that of an overall size. */
int side_free_rows(const view_plan *plan, view_side side);

/* Puts it in the first row that has room, if any does. */
burin_status place_linear(burin_context *context, view_plan *plan, const linear_request *asked,
                          bool *is_placed);

#endif
