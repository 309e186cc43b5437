/* Gives each point of the sky grid the directions of its neighbours on the same surface. The filter
 * is a tent twice as wide as the pattern, in which every subset has the same weight. */
#include "pixels/kernels/sky.h"

enum { REACH = SKY_PERIOD - 1, ROWS = TILE_SIDE + 2 * REACH, COLUMNS = TILE_SIDE + 2 * LANES };

/* A face that no direction reached counts as open. */
static const float LEAST_WEIGHT = 1e-3F;

/* A tile and the points round it, from LANES to the left of it and REACH above. */
typedef struct sky_window {
    float nearness[ROWS][COLUMNS], normals[3][ROWS][COLUMNS];
    float lit[ROWS][COLUMNS], facing[ROWS][COLUMNS];
} sky_window;

_Static_assert(sizeof(sky_window) <= sizeof(((tile *)0)->facets.rows), "it borrows their memory");

INLINE void load_points(const sky_grid *grid, int x, int y, sky_window *window, int row,
                        int column) {
    ints code = all_ints(0), weights = all_ints(0), nearness = all_ints(0);
    const size_t first = (size_t)y * grid->stride + (size_t)x;
    if (x >= 0 && x < grid->width && y >= 0 && y < grid->height)
        code = (ints)load_values(grid->normals + first) &
               ints_above(all_ints(grid->width - x), LANE_NUMBERS);
    const ints is_point = is_sky_point(code);
    if (lane_bits(is_point)) {
        weights = (ints)load_values(grid->weights + first) & is_point;
        nearness = (ints)load_values(grid->nearness + first) & is_point;
    }
    const triple normal = sky_point_normal(code);
    store_values(window->nearness[row], (size_t)column, nearness);
    store_values(window->normals[0][row], (size_t)column, (ints)normal.x);
    store_values(window->normals[1][row], (size_t)column, (ints)normal.y);
    store_values(window->normals[2][row], (size_t)column, (ints)normal.z);
    store_values(window->lit[row], (size_t)column, (ints)to_floats(weights >> WEIGHT_BITS));
    store_values(window->facing[row], (size_t)column, (ints)to_floats(weights & WEIGHT_MASK));
}

INLINE triple normal_in(const sky_window *window, int row, int column) {
    return (triple){load_values(&window->normals[0][row][column]),
                    load_values(&window->normals[1][row][column]),
                    load_values(&window->normals[2][row][column])};
}

INLINE float tent(int offset) { return (float)(SKY_PERIOD - (offset < 0 ? -offset : offset)); }

static floats filtered(const sky_window *window, const match_terms *by, int x, int y) {
    const int row = y + REACH, column = x + LANES;
    const triple normal = normal_in(window, row, column);
    const ints is_point = above(triple_dot(normal, normal), all(0));
    if (!lane_bits(is_point))
        return all(-1);
    const triple seen = {to_floats(LANE_NUMBERS + x), all((float)y),
                         load_values(&window->nearness[row][column])};
    const surface_match face = surface_match_at(by, seen, normal);
    floats lit = all(LEAST_WEIGHT), facing = all(LEAST_WEIGHT);
    for (int dy = -REACH; dy <= REACH; dy++)
        for (int dx = -REACH; dx <= REACH; dx++) {
            const triple offset = {all((float)dx), all((float)dy),
                                   load_values(&window->nearness[row + dy][column + dx]) - seen.z};
            const floats weight =
                likeness(&face, offset, normal_in(window, row + dy, column + dx)) *
                all(tent(dx) * tent(dy));
            lit += weight * load_values(&window->lit[row + dy][column + dx]);
            facing += weight * load_values(&window->facing[row + dy][column + dx]);
        }
    return pick(is_point, lit / facing, all(-1));
}

void filter_sky(tile *work, sky_grid *grid) {
    sky_window *window = (sky_window *)work->facets.rows;
    for (int row = 0; row < work->height + 2 * REACH; row++)
        for (int column = 0; column < COLUMNS; column += LANES)
            load_points(grid, work->left + column - LANES, work->top + row - REACH, window, row,
                        column);
    work->eye = clip_space_shifted(&work->frame->eye, (vec2){work->left + 0.5, work->top + 0.5});
    const match_terms by = match_terms_for(work, 1);
    for (int y = 0; y < work->height; y++)
        for (int x = 0; x < work->width; x += LANES)
            store_values(grid->shares,
                         (size_t)(work->top + y) * grid->stride + (size_t)(work->left + x),
                         (ints)filtered(window, &by, x, y));
}
