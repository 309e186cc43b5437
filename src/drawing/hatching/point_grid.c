#include "drawing/hatching/point_grid.h"

#include "base/context.h"

burin_status point_grid_make(burin_context *context, vec2 size, double square, point_grid *grid) {
    *grid =
        (point_grid){.squares_to_a_unit = 1 / square, .last_square = vec2_scale(size, 1 / square)};
    grid->columns = (size_t)grid->last_square.x + 1;
    return ALLOCATE_ZEROED(context, grid->squares,
                           grid->columns * ((size_t)grid->last_square.y + 1));
}

void point_grid_clear(point_grid *grid) {
    memory_free(grid->squares);
    ARRAY_FREE(&grid->blocks);
}

burin_status point_grid_add(burin_context *context, point_grid *grid, vec2 point, uint32_t number) {
    grid_square at = point_grid_square(grid, point);
    uint32_t *latest = &grid->squares[(size_t)at.row * grid->columns + (size_t)at.column];
    if (!*latest || grid->blocks.items[*latest - 1].count == 4) {
        TRY(ARRAY_PUSH(context, &grid->blocks,
                       (point_block){quad_all(INFINITY), quad_all(INFINITY), .next = *latest}));
        *latest = (uint32_t)grid->blocks.count;
    }
    point_block *block = &grid->blocks.items[*latest - 1];
    block->x[block->count] = (float)point.x;
    block->y[block->count] = (float)point.y;
    block->numbers[block->count++] = number;
    return BURIN_OK;
}
