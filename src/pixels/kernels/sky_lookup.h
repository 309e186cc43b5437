/* Reads the sky grid at a tile's samples, from those of the four nearest points that lie on the
 * same surface: Kopf and others, "Joint Bilateral Upsampling" (2007). */
#ifndef PIXELS_KERNELS_SKY_LOOKUP_H
#define PIXELS_KERNELS_SKY_LOOKUP_H

#include "pixels/kernels/sky.h"

/* Where the four differ by less than this, it cannot matter which surfaces they lie on. */
static const float EVEN_SKY = 0.02F;

/* A sliver that the grid missed takes the light of whatever is round it, or else the open sky's. */
static const float UNLIKE_WEIGHT = 1e-3F, OPEN_WEIGHT = 1e-7F;

enum { CELL_CORNERS = 4 };

typedef struct sky_cell {
    ints places[CELL_CORNERS];
    floats x, y; /* within it, from 0 to 1 */
    floats shares[CELL_CORNERS], weights[CELL_CORNERS];
} sky_cell;

/* The centre of the picture's first pixel is at (0.5, 0.5). */
INLINE floats picture_x(const tile *work, size_t stamp) {
    return facet_x(work, stamp) + all((float)work->left + 0.5F);
}
INLINE floats picture_y(const tile *work, size_t stamp) {
    return facet_y(work, stamp) + all((float)work->top + 0.5F);
}

/* A tile may reach beyond the picture, and so beyond the grid. */
INLINE floats in_grid(const sky_grid *grid, floats in_picture, int side) {
    return least(in_picture * all((float)grid->scale) + all(SKY_MARGIN - 0.5F),
                 all((float)side - 2));
}

INLINE sky_cell sky_cell_at(const tile *work, size_t stamp) {
    const sky_grid *grid = &work->frame->sky;
    const floats x = in_grid(grid, picture_x(work, stamp), grid->width),
                 y = in_grid(grid, picture_y(work, stamp), grid->height);
    const ints left = to_ints(x - all(0.5F)), top = to_ints(y - all(0.5F));
    sky_cell cell = {.x = x - to_floats(left), .y = y - to_floats(top)};
    for (int i = 0; i < CELL_CORNERS; i++) {
        cell.places[i] = (top + i / 2) * (int32_t)grid->stride + left + i % 2;
        cell.shares[i] = (floats)gather(grid->shares, cell.places[i]);
        cell.weights[i] = (i % 2 ? cell.x : all(1) - cell.x) * (i / 2 ? cell.y : all(1) - cell.y);
    }
    return cell;
}

INLINE ints is_even(const sky_cell *cell) {
    const floats *at = cell->shares;
    const floats low = least(least(at[0], at[1]), least(at[2], at[3])),
                 high = most(most(at[0], at[1]), most(at[2], at[3]));
    return below(high - low, all(EVEN_SKY)) & at_least(low, all(0));
}

INLINE void weigh_by_surface(const sky_grid *grid, const surface_match *face, floats nearness,
                             sky_cell *cell) {
    for (int i = 0; i < CELL_CORNERS; i++) {
        const ints code = gather(grid->normals, cell->places[i]);
        const triple offset = {all((float)(i & 1)) - cell->x, all((float)(i >> 1)) - cell->y,
                               (floats)gather(grid->nearness, cell->places[i]) - nearness};
        const floats like = likeness(face, offset, sky_point_normal(code));
        cell->weights[i] = keep(is_sky_point(code), cell->weights[i] * (like + all(UNLIKE_WEIGHT)));
    }
}

/* A sample that lies well behind all four points is in a gap that the grid missed, and is as dark
 * as where it did not. This goes from 1 to 0 between one step of the grid and three. */
INLINE floats gap_light(const sky_grid *grid, const match_terms *by, floats nearness,
                        const sky_cell *cell) {
    floats farthest = all(INFINITY);
    for (int i = 0; i < CELL_CORNERS; i++)
        farthest = least(farthest, pick(at_least(cell->shares[i], all(0)),
                                        (floats)gather(grid->nearness, cell->places[i]), nearness));
    const floats steps =
        (farthest - nearness) * by->per_nearness / (all(1) + by->w_slope * nearness);
    return bounded(all(1.5F) - steps * all(0.5F), 0, 1);
}

/* The open share of the sky, in the lanes that are `wanted`. */
INLINE floats sky_at(const tile *work, const match_terms *by, size_t stamp, ints wanted,
                     floats nearness, triple normal, bool has_edges) {
    sky_cell cell = sky_cell_at(work, stamp);
    if (lane_bits(wanted & ~is_even(&cell))) {
        const triple seen = {sample_x(work, stamp), sample_y(work, stamp), nearness};
        const surface_match face = surface_match_at(by, seen, normal);
        weigh_by_surface(&work->frame->sky, &face, nearness, &cell);
    }
    floats sum = all(OPEN_WEIGHT), weight = all(OPEN_WEIGHT);
    for (int i = 0; i < CELL_CORNERS; i++) {
        sum += cell.weights[i] * cell.shares[i];
        weight += cell.weights[i];
    }
    if (has_edges)
        sum *= gap_light(&work->frame->sky, by, nearness, &cell);
    return pick(wanted, sum / weight, all(1));
}

#endif
