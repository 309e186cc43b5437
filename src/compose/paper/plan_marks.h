/* A plan's scale bar and north arrow. Lengths are the pen's millimetres. */
#ifndef COMPOSE_PAPER_PLAN_MARKS_H
#define COMPOSE_PAPER_PLAN_MARKS_H

#include "compose/paper/page_pen.h"

/* Of the boxes that hold them, with clear space inside. */
#define SCALE_BAR_SIZE ((vec2){76, 13})
#define NORTH_ARROW_SIZE ((vec2){24, 24})

/* `scale` is the pen's millimetres to a true one. */
void draw_scale_bar(page_pen *pen, page_box place, double scale, bool in_feet);

/* `north` is a unit vector on the page. */
void draw_north_arrow(page_pen *pen, page_box place, vec2 north);

#endif
