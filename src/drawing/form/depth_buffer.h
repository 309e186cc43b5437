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

typedef struct depth_buffer {
    const draw_model *model;
    picture_grid grid;
    double middle_depth;
    _Atomic uint64_t *cells; /* row by row; the caller frees them, after a failure too */
} depth_buffer;

burin_status depth_buffer_fill(const draw_model *model, picture_grid grid, depth_buffer *buffer);

/* BURIN_NONE where there is none. */
static inline uint32_t depth_buffer_triangle(const depth_buffer *buffer, size_t cell) {
    return (uint32_t)atomic_load_explicit(&buffer->cells[cell], memory_order_relaxed);
}

/* Whether all the grid's points round a line are well in front of it. If so, it can show only
 * through a gap that is narrower than a cell. */
bool depth_buffer_hides(const depth_buffer *buffer, segment3 line);

#endif
