/* Marks a section: its cutting line, arrows and letters on a whole view, and its own caption. */
#ifndef COMPOSE_PAPER_CUTTING_LINE_H
#define COMPOSE_PAPER_CUTTING_LINE_H

#include "compose/paper/page_pen.h"
#include "compose/paper/sheet_view.h"

/* Millimetres above the section. */
#define SECTION_CAPTION_ROOM 11.0

/* Of `count` measured true views, the largest that sees the plane edge-on; or else the nearest. */
size_t cutting_line_choose_view(const sheet_view *views, size_t count, const sheet_view *section);

/* Millimetres round the view that has the line. */
double cutting_line_room(const sheet_view *whole, const sheet_view *section);

/* If the view does not see the plane edge-on. */
void warn_of_cutting_line(burin_context *context, const sheet_view *whole,
                          const sheet_view *section);

/* The pen's origin is that of the views' places. */
void draw_cutting_line(page_pen *pen, const sheet_view *whole, const sheet_view *section);
void draw_section_caption(page_pen *pen, const sheet_view *section);

#endif
