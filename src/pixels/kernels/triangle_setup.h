/* One triangle of a batch, in all lanes, and its values at the samples of a stamp. */
#ifndef PIXELS_KERNELS_TRIANGLE_SETUP_H
#define PIXELS_KERNELS_TRIANGLE_SETUP_H

#include "pixels/kernels/batch.h"

#define fill_small KERNEL(fill_small)
#define fill_large KERNEL(fill_large)
#define fill_with_tests KERNEL(fill_with_tests)
#define settle_blocks KERNEL(settle_blocks)
#define settle_exact KERNEL(settle_exact)
#define settle_ties KERNEL(settle_ties)

typedef struct edge_values {
    ints of[3];
} edge_values;

typedef struct triangle_setup {
    edge_values first; /* in the tile's first stamp */
    int32_t across[3], down[3];
    linear nearness;
    floats farthest, nearest, tie_tolerance;
    ints id;
} triangle_setup;

/* What an edge gains from a stamp's corner to each of its samples. */
INLINE ints within_stamp(const integer_edge *edge, size_t lane) {
    return all_ints(int_lane(&edge->across, lane)) * (ints){0, 1, 2, 3, 0, 1, 2, 3} +
           (all_ints(int_lane(&edge->down, lane)) & (ints){0, 0, 0, 0, -1, -1, -1, -1});
}

INLINE triangle_setup setup_for(const batch *triangles, size_t lane) {
    triangle_setup made = {.nearness = linear_lane(&triangles->nearness, lane),
                           .farthest = all(float_lane(&triangles->farthest, lane)),
                           .nearest = all(float_lane(&triangles->nearest, lane)),
                           .tie_tolerance = all(float_lane(&triangles->tie_tolerance, lane)),
                           .id = all_ints(int_lane(&triangles->ids, lane))};
    for (int k = 0; k < 3; k++) {
        const integer_edge *edge = &triangles->cover.edges[k];
        made.across[k] = int_lane(&edge->across, lane);
        made.down[k] = int_lane(&edge->down, lane);
        made.first.of[k] = all_ints(int_lane(&edge->base, lane)) + within_stamp(edge, lane);
    }
    return made;
}

/* Negative where a sample lies outside the triangle. */
INLINE ints outside_of(edge_values at) { return at.of[0] | at.of[1] | at.of[2]; }

INLINE floats held_in_range(const triangle_setup *setup, floats nearness) {
    return least(most(nearness, setup->farthest), setup->nearest);
}

/* NaN outside the triangle. */
INLINE floats nearness_inside(const triangle_setup *setup, edge_values at, floats on_plane) {
    return (floats)((ints)held_in_range(setup, on_plane) | outside_of(at) >> 31);
}

/* Walks a block's stamps in the order in which they are stored. */
typedef struct block_walk {
    edge_values left;
    floats columns[2], y;
} block_walk;

INLINE block_walk walk_block(const tile *work, const triangle_setup *setup, size_t block) {
    const stamp_place *corner = &work->stamp_places[block * BLOCK_STAMPS];
    const floats x = all(corner->x) + LANE_X;
    block_walk walk = {.columns = {linear_column(setup->nearness, x),
                                   linear_column(setup->nearness, x + all(STAMP_WIDTH))},
                       .y = all(corner->y) + LANE_Y};
    for (int k = 0; k < 3; k++)
        walk.left.of[k] = setup->first.of[k] + all_ints(setup->across[k] * (int32_t)corner->column +
                                                        setup->down[k] * (int32_t)corner->row);
    return walk;
}

/* The nearness in each stamp in turn, from `number` 0. */
INLINE floats next_stamp(block_walk *walk, const triangle_setup *setup, size_t number,
                         bool is_inside) {
    edge_values at = walk->left;
    const floats on_plane = linear_down(setup->nearness, walk->columns[number % 2], walk->y);
    for (int k = 0; k < 3 && number % 2; k++) {
        at.of[k] += all_ints(setup->across[k] * STAMP_WIDTH);
        walk->left.of[k] += all_ints(setup->down[k] * STAMP_HEIGHT);
    }
    if (number % 2)
        walk->y += all(STAMP_HEIGHT);
    return is_inside ? on_plane : nearness_inside(setup, at, on_plane);
}

/* Takes the samples of a stamp where the triangle is clearly in front. Gives those that hold a tie.
 */
INLINE ints fill_stamp(floats *held, ints *ids, const triangle_setup *setup, floats nearness,
                       bool has_tolerance) {
    const floats before = *held;
    const ints wins =
        has_tolerance ? above(nearness - before, setup->tie_tolerance) : above(nearness, before);
    *held = has_tolerance ? pick_by_sign(wins, nearness, before) : most(nearness, before);
    *ids = (ints)pick_by_sign(wins, (floats)setup->id, (floats)*ids);
    return has_tolerance ? at_most(magnitude(nearness - before), setup->tie_tolerance)
                         : equal(nearness, before);
}

void fill_small(tile *work, const batch *triangles, unsigned lanes);
/* It is plain unless it has an alpha mask or a layer is being peeled. */
void fill_large(tile *work, const batch *triangles, size_t lane, bool is_plain);

/* depth_ties.c: decides the samples of `blocks` where a triangle that has been filled is tied. */
void settle_blocks(tile *work, const batch *triangles, size_t lane, uint64_t blocks);

/* depth_ties.c: the same for ties that are exact. Bit i of each lane of `tied` is set if that
 * sample of the block's stamp i holds one. */
void settle_exact(tile *work, int32_t id, size_t block, const ints *tied);

/* depth_ties.c: fills `blocks` with regard to alpha masks or, if a layer was peeled off, adds to
 * the fragments behind that. */
void fill_with_tests(tile *work, const batch *triangles, size_t lane, uint64_t blocks);

/* Of the samples where triangle `id` is close to `others` in depth, those where it is in front. */
ints settle_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther);

INLINE fragment layer_fragment(const layer *of, size_t stamp) {
    return (fragment){of->nearness[stamp], of->ids[stamp]};
}

/* A stamp's nearness is NaN outside the triangle, so nothing ties there. */
INLINE ints is_tied(fragment held, const triangle_setup *setup, floats nearness) {
    return at_most(magnitude(nearness - held.nearness), setup->tie_tolerance) &
           ~ints_equal(held.ids, setup->id);
}

/* Those of the `inside` lanes where the triangle lies in front of what is held. */
INLINE ints in_front(const tile *work, fragment held, const triangle_setup *setup, floats nearness,
                     ints inside) {
    ints wins = above(nearness, held.nearness);
    const ints tied = inside & is_tied(held, setup, nearness);
    if (lane_bits(tied))
        wins = pick_ints(
            tied, settle_ties(work, setup->id[0], held.ids, wins, below(nearness, held.nearness)),
            wins);
    return wins & inside;
}

#endif
