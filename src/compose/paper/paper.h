/* What placing one view and laying out a sheet share. */
#ifndef COMPOSE_PAPER_PAPER_H
#define COMPOSE_PAPER_PAPER_H

#include "burin/paper.h"
#include "drawing/drawing.h"

enum { VIEW_PADDING = 2 }; /* picture units, so that no outline lies on a picture's edge */

/* Checks the caller's paper, which may be NULL. */
burin_status paper_read(burin_context *context, const burin_paper *given, burin_paper *paper);

/* Inside the margins, in picture units. */
vec2 paper_room(const burin_paper *paper);

/* Picture units to one model unit, at 1:1. */
double full_size_scale(const burin_scene *scene);

/* The largest of the series 1, 2, 5, 10 that is no more than `limit`, which is above 0. */
double standard_scale(double limit);

typedef struct scale_text {
    char text[64];
} scale_text;

/* Such as "1:50" or "2.5:1". */
scale_text scale_as_ratio(double scale);

/* What a title block says of a drawing at `scale`: "NTS", for not to scale, unless that is the
 * paper's or of the series. */
scale_text paper_scale_text(const burin_paper *paper, double scale);

/* Fails if the paper's scale is above `largest`. */
burin_status paper_check_scale(burin_context *context, const burin_paper *paper, double largest);

#endif
