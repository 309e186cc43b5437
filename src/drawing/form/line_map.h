/* Which samples lie on or beside a line that has been drawn. */
#ifndef DRAWING_FORM_LINE_MAP_H
#define DRAWING_FORM_LINE_MAP_H

#include "drawing/drawing.h"
#include "drawing/form/samples.h"

typedef enum nearness { FAR_FROM_LINES, BESIDE_A_LINE, ON_A_LINE } nearness;

typedef struct line_map {
    const sample_grid *samples;
    double scale;      /* of the lines to come, in cells: a few of it is "beside" */
    uint8_t *nearness; /* by sample; the caller frees it */
} line_map;

/* Starts with the drawing's visible lines. */
burin_status line_map_make(const sample_grid *samples, double scale, const burin_drawing *drawing,
                           line_map *map);

void line_map_add(const line_map *map, const burin_path *path);

#endif
