/* Points in the squares of a grid, four to a block, so that those near a place are found four at a
 * time. */
#ifndef DRAWING_HATCHING_POINT_GRID_H
#define DRAWING_HATCHING_POINT_GRID_H

#include "base/array.h"
#include "base/clip.h"
#include "base/quad.h"

typedef struct point_block {
    quad x, y; /* infinite in a free lane */
    uint32_t numbers[4];
    uint32_t count, next;
} point_block;

/* Starts as all zeros. */
typedef struct point_grid {
    uint32_t *squares; /* the latest block of each, from 1 */
    size_t columns;
    vec2 last_square;
    double squares_to_a_unit;
    ARRAY(point_block) blocks;
} point_grid;

/* Points outside the rectangle from zero to `size` go in the squares at its border. */
burin_status point_grid_make(burin_context *context, vec2 size, double square, point_grid *grid);
void point_grid_clear(point_grid *grid);

burin_status point_grid_add(burin_context *context, point_grid *grid, vec2 point, uint32_t number);

typedef struct grid_square {
    int column, row;
} grid_square;

static inline grid_square point_grid_square(const point_grid *grid, vec2 point) {
    vec2 at =
        vec2_clamp(vec2_scale(point, grid->squares_to_a_unit), (vec2){0, 0}, grid->last_square);
    return (grid_square){(int)at.x, (int)at.y};
}

typedef bool point_test(const void *about, uint32_t number);

/* Whether `holds` for any point within `reach` of a place. */
static inline bool point_grid_any(const point_grid *grid, vec2 place, double reach,
                                  point_test *holds, const void *about) {
    grid_square low = point_grid_square(grid, vec2_sub(place, (vec2){reach, reach}));
    grid_square high = point_grid_square(grid, vec2_add(place, (vec2){reach, reach}));
    for (int row = low.row; row <= high.row; row++)
        for (int column = low.column; column <= high.column; column++)
            for (uint32_t i = grid->squares[(size_t)row * grid->columns + (size_t)column]; i;) {
                const point_block *block = &grid->blocks.items[i - 1];
                quad x = block->x - (float)place.x, y = block->y - (float)place.y;
                for (unsigned lanes = quad_bits(x * x + y * y < (float)(reach * reach)); lanes;)
                    if (holds(about, block->numbers[quad_next_lane(&lanes)]))
                        return true;
                i = block->next;
            }
    return false;
}

#endif
