/* Outlines and strokes while the table is made. */
#ifndef FONTS_SHAPE_H
#define FONTS_SHAPE_H

#include "drawing/text/font_table.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct shape {
    font_point points[FONT_MOST_POINTS];
    int count;
} shape;

typedef struct extent {
    int left, bottom, right, top;
} extent;

static inline _Noreturn void stop(const char *subject, const char *fault) {
    fprintf(stderr, "%s: %s\n", subject, fault);
    exit(EXIT_FAILURE);
}

static inline void shape_add(shape *to, int x, int y, unsigned kind) {
    if (to->count == FONT_MOST_POINTS)
        stop("a glyph", "it has too many points");
    to->points[to->count++] = (font_point){(int16_t)x, (int16_t)y, (uint16_t)kind};
}

/* Just past the contour or stroke that starts at `first`. */
static inline int contour_end(const shape *of, int first) {
    int end = first + 1;
    while (end < of->count && of->points[end].kind > FONT_HOLE)
        end++;
    return end;
}

static inline void shape_add_contour(shape *to, const shape *from, int first, unsigned kind) {
    for (int i = first, end = contour_end(from, first); i < end; i++)
        shape_add(to, from->points[i].x, from->points[i].y,
                  i == first ? kind : from->points[i].kind);
}

static inline extent extent_of(const font_point *points, int count) {
    extent all = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    for (const font_point *p = points; p < points + count; p++)
        all = (extent){p->x < all.left ? p->x : all.left, p->y < all.bottom ? p->y : all.bottom,
                       p->x > all.right ? p->x : all.right, p->y > all.top ? p->y : all.top};
    return count > 0 ? all : (extent){0};
}

#endif
