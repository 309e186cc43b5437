/* Smooths away the steps that the edges of single directions' shadows leave in the sky grid, with a
 * filter whose taps lie ever farther apart: Dammertz and others, "Edge-Avoiding À-Trous Wavelet
 * Transform for Fast Global Illumination Filtering" (2010).
 *
 * A point moves toward the mean of two on opposite sides of it, where all three lie nearly on one
 * line in space and that mean is near its own share. An even slope so stays as it is, and so does
 * the dark in a crease. */
#include "pixels/kernels/sky.h"

/* The most that the middle point may lie off the line, as a share of the way to the others. */
static const float STRAIGHT = 0.2F;

/* A step in the shares counts as true from that of this many directions on. A face's whole sky is
 * worth a quarter of them all. */
static const float TRUE_STEP = 2;

enum { PAIRS = 4 };

typedef struct band_filter {
    const sky_grid *grid;
    const float *shares;
    int spacing;
    floats per_step, per_nearness, w_slope;
} band_filter;

/* The rows run on into each other, so the lanes that leave the grid's sides are masked. */
INLINE floats pull_of_pair(const band_filter *by, int x, size_t middle, int across, int down,
                           floats per_bend) {
    const sky_grid *grid = by->grid;
    const ptrdiff_t way = (ptrdiff_t)grid->stride * down + across;
    const float *shares = by->shares + middle, *nearness = grid->nearness + middle;
    const floats ahead = load_values(shares + way), behind = load_values(shares - way);
    const ints columns = LANE_NUMBERS + x, reach = all_ints(across < 0 ? -across : across);
    const ints has_both = at_least(least(ahead, behind), all(0)) & ~ints_above(reach, columns) &
                          ints_above(all_ints(grid->width), columns + reach);
    const floats bend = (load_values(nearness + way) + load_values(nearness - way)) * all(0.5F) -
                        load_values(nearness);
    const floats pull = (ahead + behind) * all(0.5F) - load_values(shares);
    const floats excess = most(magnitude(bend) * per_bend, magnitude(pull) * by->per_step);
    return keep(has_both, pull * bounded(all(2) - excess - excess, 0, 1));
}

INLINE floats smoothed(const band_filter *by, int x, int y) {
    static const int ways[PAIRS][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const sky_grid *grid = by->grid;
    const size_t middle = (size_t)y * grid->stride + (size_t)x;
    const floats own = load_values(by->shares + middle);
    const ints is_point = at_least(own, all(0));
    if (!lane_bits(is_point))
        return own;
    const floats nearness = keep(is_point, load_values(grid->nearness + middle));
    const floats per_bend = by->per_nearness / (all(1) + by->w_slope * nearness);
    const int pairs = y >= by->spacing && y + by->spacing < grid->height ? PAIRS : 1;
    floats pull = all(0);
    for (int i = 0; i < pairs; i++)
        pull += pull_of_pair(by, x, middle, ways[i][0] * by->spacing, ways[i][1] * by->spacing,
                             per_bend);
    return own + keep(is_point, pull * all(1.0F / (PAIRS + 1)));
}

void smooth_sky_bands(tile *work, const float *from, float *to, int spacing) {
    const sky_grid *grid = &work->frame->sky;
    work->eye = work->frame->eye;
    const match_terms terms = match_terms_for(work, 1);
    const band_filter by = {grid,
                            from,
                            spacing,
                            all((float)(grid->subset_lights * SKY_SUBSETS) / (4 * TRUE_STEP)),
                            terms.per_nearness / all(STRAIGHT * (float)spacing),
                            terms.w_slope};
    for (int y = work->top; y < work->top + work->height; y++)
        for (int x = work->left; x < work->left + work->width; x += LANES)
            store_values(to, (size_t)y * grid->stride + (size_t)x, (ints)smoothed(&by, x, y));
}
