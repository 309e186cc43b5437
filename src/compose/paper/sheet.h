/* burin_draw_sheet, with what only a job asks of it. */
#ifndef COMPOSE_PAPER_SHEET_H
#define COMPOSE_PAPER_SHEET_H

#include "compose/paper/sheet_plan.h"

/* With no options, the views have their cameras and no lines: enough to try notes on.
 * `drawing` is the caller's to destroy after a failure too. */
burin_status sheet_draw_plan(burin_context *context, const sheet_request *asked,
                             const sheet_plan *plan, const burin_draw_options *options,
                             burin_drawing **drawing, page_layout *layout);

/* Plans it first. */
burin_status sheet_draw(burin_context *context, const sheet_request *asked,
                        const burin_draw_options *options, burin_drawing **drawing,
                        page_layout *layout);

#endif
