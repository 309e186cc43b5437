/* All of a sheet that is settled before a line is drawn: its views, their scale and their places.
 */
#ifndef COMPOSE_PAPER_SHEET_PLAN_H
#define COMPOSE_PAPER_SHEET_PLAN_H

#include "compose/paper/arrangement.h"

/* The public structs are whole and checked. */
typedef struct sheet_request {
    const burin_scene *scene;
    burin_paper paper;
    burin_sheet sheet;
    const burin_light *light; /* NULL for each view's own */
    page_needs needs;
    bool has_scale_bar, has_north_arrow;
    double north;
    bool light_moves;         /* between frames, in which the views must then keep their places */
    bool light_suits_section; /* see section_light_nearness */
} sheet_request;

burin_light sheet_request_light(const sheet_request *asked, const sheet_view *part);

/* Millimetres below each figure. */
#define FIGURE_CAPTION_ROOM 10.0

typedef struct sheet_plan {
    sheet_views views;
    size_t section, cutting_line; /* the views that have them; 0 for no section */
    furniture around;
    double scale; /* as a paper's */
} sheet_plan;

burin_status sheet_plan_make(burin_context *context, const sheet_request *asked, sheet_plan *plan);

/* Takes the next scale of the series, with less room round the views if need be. The plan is spoilt
 * if that does not fit. */
bool sheet_plan_enlarge(const sheet_request *asked, sheet_plan *plan);

/* At the paper's scale, which is above 0. */
burin_status sheet_fits(burin_context *context, const sheet_request *asked, bool *fits);

#endif
