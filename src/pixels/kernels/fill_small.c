/* Fills small triangles by trying every stamp of their boxes. */
#include "pixels/kernels/triangle_setup.h"

/* The bits of a sample's place that tell its stamp's column, and its row. */
enum {
    COLUMN_BITS = ((BLOCK_ROWS - 1) * BLOCK_STAMPS + 1) * LANES,
    ROW_BITS = (TILE_STAMPS - 1) * LANES - COLUMN_BITS
};

/* Where the walks over eight small boxes start and end, and their steps. */
typedef struct box_walks {
    ints start[3], right[3], below[3]; /* of the edges */
    floats x, y;
    ints first_column, last_column, first_row, last_row; /* as places of samples */
} box_walks;

INLINE size_t step_within(size_t place, size_t bits) { return (place - bits) & bits; }

/* Gives whether it met a tie. */
INLINE bool fill_box(layer *visible, const batch *triangles, const box_walks *walks, size_t lane,
                     bool has_tolerance) {
    const triangle_setup setup = setup_for(triangles, lane);
    const size_t first_row = (size_t)walks->first_row[lane],
                 last_row = (size_t)walks->last_row[lane];
    edge_values top;
    for (int k = 0; k < 3; k++)
        top.of[k] =
            all_ints(walks->start[k][lane]) + within_stamp(&triangles->cover.edges[k], lane);
    floats x = all(walks->x[lane]) + LANE_X;
    ints tied = all_ints(0);
    for (size_t column = (size_t)walks->first_column[lane];;
         column = step_within(column, COLUMN_BITS)) {
        const floats in_column = linear_column(setup.nearness, x);
        edge_values at = top;
        floats y = all(walks->y[lane]) + LANE_Y;
        for (size_t row = first_row;; row = step_within(row, ROW_BITS), y += all(STAMP_HEIGHT)) {
            tied |=
                fill_stamp((floats *)((float *)visible->nearness + column + row),
                           (ints *)((int32_t *)visible->ids + column + row), &setup,
                           nearness_inside(&setup, at, linear_down(setup.nearness, in_column, y)),
                           has_tolerance);
            if (row == last_row)
                break;
            for (int k = 0; k < 3; k++)
                at.of[k] += all_ints(walks->below[k][lane]);
        }
        if (column == (size_t)walks->last_column[lane])
            return lane_bits(tied);
        for (int k = 0; k < 3; k++)
            top.of[k] += all_ints(walks->right[k][lane]);
        x += all(STAMP_WIDTH);
    }
}

/* Not inlined, so that each value goes straight from memory to all lanes. */
static __attribute__((noinline)) bool fill_lane(layer *visible, const batch *triangles,
                                                const box_walks *walks, size_t lane) {
    return triangles->has_tolerance ? fill_box(visible, triangles, walks, lane, true)
                                    : fill_box(visible, triangles, walks, lane, false);
}

void fill_small(tile *work, const batch *triangles, unsigned lanes) {
    const sample_box *within = &triangles->cover.box;
    const ints x = within->left & -STAMP_WIDTH, y = within->top & -STAMP_HEIGHT;
    box_walks walks;
    walks.x = to_floats(x);
    walks.y = to_floats(y);
    walks.first_column = column_places(x);
    walks.last_column = column_places(within->right & -STAMP_WIDTH);
    walks.first_row = row_places(y);
    walks.last_row = row_places(within->bottom & -STAMP_HEIGHT);
    for (int k = 0; k < 3; k++) {
        const integer_edge *edge = &triangles->cover.edges[k];
        walks.start[k] = edge_at(edge, x, y);
        walks.right[k] = edge->across * STAMP_WIDTH;
        walks.below[k] = edge->down * STAMP_HEIGHT;
    }
    EACH_BIT(lane, lanes)
    if (fill_lane(&work->visible, triangles, &walks, lane))
        settle_blocks(work, triangles, lane, box_of_lane(triangles, lane).blocks);
}
