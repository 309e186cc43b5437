/* One triangle of a batch, in all lanes, and its values at the samples of a patch. */
#ifndef PIXELS_KERNELS_BRUSH_H
#define PIXELS_KERNELS_BRUSH_H

#include "pixels/kernels/fill.h"

#define fill_small KERNEL(fill_small)
#define fill_large KERNEL(fill_large)
#define fill_with_care KERNEL(fill_with_care)
#define settle_blocks KERNEL(settle_blocks)
#define settle_exact KERNEL(settle_exact)
#define settle_ties KERNEL(settle_ties)

typedef struct edge_values {
    ints of[3];
} edge_values;

typedef struct brush {
    edge_values first; /* in the tile's first patch */
    int32_t across[3], down[3];
    linear nearness;
    floats farthest, nearest, doubt;
    ints id;
} brush;

/* What an edge gains from a patch's corner to each of its samples. */
INLINE ints within_patch(const integer_edge *edge, size_t lane) {
    return all_ints(edge->across[lane]) * (ints){0, 1, 2, 3, 0, 1, 2, 3} +
           (all_ints(edge->down[lane]) & (ints){0, 0, 0, 0, -1, -1, -1, -1});
}

INLINE brush brush_for(const batch *triangles, size_t lane) {
    brush made = {.nearness = linear_lane(&triangles->nearness, lane),
                  .farthest = all(triangles->farthest[lane]),
                  .nearest = all(triangles->nearest[lane]),
                  .doubt = all(triangles->doubt[lane]),
                  .id = all_ints(triangles->ids[lane])};
    for (int k = 0; k < 3; k++) {
        const integer_edge *edge = &triangles->cover.edges[k];
        made.across[k] = edge->across[lane];
        made.down[k] = edge->down[lane];
        made.first.of[k] = all_ints(edge->base[lane]) + within_patch(edge, lane);
    }
    return made;
}

/* Negative where a sample lies outside the triangle. */
INLINE ints outside_of(edge_values at) { return at.of[0] | at.of[1] | at.of[2]; }

INLINE floats held_in_range(const brush *tool, floats nearness) {
    return least(most(nearness, tool->farthest), tool->nearest);
}

/* NaN outside the triangle. */
INLINE floats nearness_inside(const brush *tool, edge_values at, floats on_plane) {
    return (floats)((ints)held_in_range(tool, on_plane) | outside_of(at) >> 31);
}

/* Walks a block's patches in the order in which they are stored. */
typedef struct block_walk {
    edge_values left;
    floats columns[2], y;
} block_walk;

INLINE block_walk walk_block(const tile *work, const brush *tool, size_t block) {
    const patch_place *corner = &work->patch_places[block * BLOCK_PATCHES];
    const floats x = all(corner->x) + LANE_X;
    block_walk walk = {.columns = {linear_column(tool->nearness, x),
                                   linear_column(tool->nearness, x + all(PATCH_WIDTH))},
                       .y = all(corner->y) + LANE_Y};
    for (int k = 0; k < 3; k++)
        walk.left.of[k] = tool->first.of[k] + all_ints(tool->across[k] * (int32_t)corner->column +
                                                       tool->down[k] * (int32_t)corner->row);
    return walk;
}

/* The nearness in each patch in turn, from `number` 0. */
INLINE floats next_patch(block_walk *walk, const brush *tool, size_t number, bool is_inside) {
    edge_values at = walk->left;
    const floats on_plane = linear_down(tool->nearness, walk->columns[number % 2], walk->y);
    for (int k = 0; k < 3 && number % 2; k++) {
        at.of[k] += all_ints(tool->across[k] * PATCH_WIDTH);
        walk->left.of[k] += all_ints(tool->down[k] * PATCH_HEIGHT);
    }
    if (number % 2)
        walk->y += all(PATCH_HEIGHT);
    return is_inside ? on_plane : nearness_inside(tool, at, on_plane);
}

/* Takes the samples of a patch where the brush is clearly in front. Gives those that hold a tie. */
INLINE ints fill_patch(floats *held, ints *ids, const brush *tool, floats nearness,
                       bool has_doubt) {
    const floats before = *held;
    const ints wins = has_doubt ? above(nearness - before, tool->doubt) : above(nearness, before);
    *held = has_doubt ? pick_by_sign(wins, nearness, before) : most(nearness, before);
    *ids = (ints)pick_by_sign(wins, (floats)tool->id, (floats)*ids);
    return has_doubt ? at_most(magnitude(nearness - before), tool->doubt) : equal(nearness, before);
}

void fill_small(tile *work, const batch *triangles, unsigned lanes);
/* It is plain unless it has an alpha mask or a layer is being peeled. */
void fill_large(tile *work, const batch *triangles, size_t lane, bool is_plain);

/* contest.c: decides the samples of `blocks` where a triangle that has been filled is tied. */
void settle_blocks(tile *work, const batch *triangles, size_t lane, uint64_t blocks);

/* contest.c: the same for ties that are exact. Bit i of each lane of `tied` is set if that sample
 * of the block's patch i holds one. */
void settle_exact(tile *work, int32_t id, size_t block, const ints *tied);

/* contest.c: fills `blocks` with regard to alpha masks and the layer that was peeled off. */
void fill_with_care(tile *work, const batch *triangles, size_t lane, uint64_t blocks);

/* Of the samples where triangle `id` is close to `others` in depth, those where it is in front. */
ints settle_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther);

#endif
