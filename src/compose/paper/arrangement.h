/* Places a sheet's measured views in the room that its furniture leaves. */
#ifndef COMPOSE_PAPER_ARRANGEMENT_H
#define COMPOSE_PAPER_ARRANGEMENT_H

#include "compose/paper/furniture.h"
#include "compose/paper/sheet_view.h"

typedef struct sheet_views {
    sheet_view items[PAGE_MOST_VIEWS];
    size_t count;
} sheet_views;

/* The least, in picture units, that a sheet may be squeezed to. */
typedef struct sheet_limits {
    double pictorial; /* across the pictorial view, if that is less than it has at the scale */
    double gap;
} sheet_limits;

/* Both set each view's scale, anchor and cell, or give false if they do not fit at `scale`. */

/* The front, the top, a side, any section, and last the pictorial view. */
bool arrange_projection(sheet_views *views, const furniture *around, burin_sheet_angle angle,
                        double scale, sheet_limits least);

/* Figures in rows, in their order, each over its caption. */
bool arrange_figures(sheet_views *views, const furniture *around, double scale);

#endif
