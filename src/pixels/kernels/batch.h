/* Triangles that are set up for rasterising, and the blocks of a tile that they meet. */
#ifndef PIXELS_KERNELS_BATCH_H
#define PIXELS_KERNELS_BATCH_H

#include "pixels/kernels/coverage.h"

/* Eight triangles that are ready to fill. */
typedef struct batch {
    coverage cover;
    linear nearness;
    /* A snapped sliver may cover a sample where its plane is far off; these hold it in. */
    floats farthest, nearest;
    floats tie_tolerance; /* how far the nearness of another object in the same plane may be off */
    ints ids;
    uint64_t blocks; /* those under their cluster */
    /* Lanes with an alpha mask, and their edge functions, which are set only if there are any. */
    unsigned masked;
    linear weights[3];
    bool has_tolerance, is_peeling;
} batch;

INLINE void set_farthest(layer *visible, size_t block, floats nearness) {
    ((float *)visible->farthest)[block] = least_lane(nearness);
}

/* Brings a stale block's `farthest` up to date. */
INLINE void refresh_block(layer *visible, size_t block) {
    const floats *stamps = &visible->nearness[block * BLOCK_STAMPS];
    floats farthest = stamps[0];
    for (int i = 1; i < BLOCK_STAMPS; i++)
        farthest = least(farthest, stamps[i]);
    set_farthest(visible, block, farthest);
    visible->stale &= ~((uint64_t)1 << block);
}

/* The blocks that a box of samples meets. */
INLINE uint64_t blocks_within(unsigned left, unsigned right, unsigned top, unsigned bottom) {
    const uint64_t each_row = UINT64_MAX / ALL_LANES;
    uint64_t row = (2U << (right / BLOCK_SIDE)) - (1U << (left / BLOCK_SIDE));
    return row * each_row & UINT64_MAX << (top / BLOCK_SIDE * BLOCK_ROWS) &
           UINT64_MAX >> ((BLOCK_ROWS - 1 - bottom / BLOCK_SIDE) * BLOCK_ROWS);
}

typedef struct lane_box {
    unsigned left, right, top, bottom;
    uint64_t blocks;
} lane_box;

INLINE lane_box box_of_lane(const batch *triangles, size_t lane) {
    const sample_box *all_of = &triangles->cover.box;
    const unsigned left = (unsigned)all_of->left[lane], right = (unsigned)all_of->right[lane];
    const unsigned top = (unsigned)all_of->top[lane], bottom = (unsigned)all_of->bottom[lane];
    return (lane_box){left, right, top, bottom, blocks_within(left, right, top, bottom)};
}

/* The place of each sample in a layer's arrays, counted in samples, is the sum of these. */
INLINE ints column_places(ints x) {
    return (x & -BLOCK_SIDE) * BLOCK_SIDE + (x & STAMP_WIDTH) * STAMP_HEIGHT + (x & 3);
}
INLINE ints row_places(ints y) {
    return (y & -BLOCK_SIDE) * TILE_SIDE + (y & 6) * BLOCK_SIDE + (y & 1) * STAMP_WIDTH;
}

#endif
