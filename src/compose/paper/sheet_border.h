/* A sheet's border and title box. */
#ifndef COMPOSE_PAPER_SHEET_BORDER_H
#define COMPOSE_PAPER_SHEET_BORDER_H

#include "compose/paper/paper.h"

/* Of the box in the bottom right corner, in picture units. */
#define TITLE_HEIGHT (10 / DRAWING_UNIT)

/* Outlines the whole drawing, and adds the projection's symbol and the scale, all in strokes. */
burin_status sheet_add_border(burin_context *context, burin_drawing *drawing,
                              burin_sheet_angle angle, double scale);

#endif
