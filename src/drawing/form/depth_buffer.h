/* The nearest triangle at each point of a grid over the picture. */
#ifndef DRAWING_FORM_DEPTH_BUFFER_H
#define DRAWING_FORM_DEPTH_BUFFER_H

#include "drawing/casting/model.h"

/* Point (column, row) lies at `origin` plus that many cells, in picture units. */
typedef struct picture_grid {
    vec2 origin;
    double cell;
    uint32_t columns, rows;
} picture_grid;

static inline vec2 grid_to_picture(const picture_grid *grid, vec2 place) {
    return vec2_step(grid->origin, place, grid->cell);
}

static inline vec2 grid_from_picture(const picture_grid *grid, vec2 place) {
    return vec2_scale(vec2_sub(place, grid->origin), 1 / grid->cell);
}

/* Fills `triangles`, row by row, with BURIN_NONE where there is none. */
burin_status find_nearest_triangles(const draw_model *model, const picture_grid *grid,
                                    uint32_t *triangles);

#endif
