/* Draws what a page holds besides its views. After a failure it draws nothing more. */
#ifndef COMPOSE_PAPER_PAGE_PEN_H
#define COMPOSE_PAPER_PAGE_PEN_H

#include "compose/paper/page_box.h"
#include "drawing/drawing.h"

/* Places and lengths are in millimetres from `origin`, with y down. */
typedef struct page_pen {
    burin_context *context;
    burin_drawing *drawing;
    burin_layer layer;
    vec2 origin; /* picture units */
    double unit; /* picture units to a millimetre */
    burin_status status;
} page_pen;

enum { PEN_MOST_POINTS = 49 };

void pen_polyline(page_pen *pen, const vec2 *points, size_t count);
void pen_line(page_pen *pen, vec2 from, vec2 to);
void pen_box(page_pen *pen, page_box outline);
void pen_circle(page_pen *pen, vec2 centre, double radius);
void pen_solid(page_pen *pen, solid_shape solid);

/* `place` is on the baseline. */
void pen_text(page_pen *pen, const char *string, vec2 place, double height, burin_align align);

#endif
