/* Takes a tile's receivers into the picture of one of the light's clip spaces. */
#include "pixels/kernels/boxes.h"

/* Takes the stamp's pending points that this clip space sees. Gives x and y, NaN in the other
 * lanes. */
INLINE void project_stamp(tile *work, size_t stamp, const reprojection *to_light, float reach) {
    receivers *shadowed = &work->shadowed;
    const triple seen = {sample_x(work, stamp), sample_y(work, stamp), shadowed->nearness[stamp]};
    floats w = row_at(to_light->rows[3], seen), over_w = all(1) / w;
    floats x = row_at(to_light->rows[0], seen), y = row_at(to_light->rows[1], seen);
    ints taken = lanes_of(shadowed->pending[stamp]) &
                 below(most(magnitude(x), magnitude(y)), w * all(reach));
    shadowed->projected[stamp] =
        (triple){known_in(taken, x * over_w), known_in(taken, y * over_w),
                 pick(taken, row_at(to_light->rows[2], seen) * over_w, all(INFINITY))};
    shadowed->farthest = least(known_in(taken, seen.z), shadowed->farthest);
    shadowed->tested[stamp] = (uint8_t)lane_bits(taken);
    shadowed->pending[stamp] &= (uint8_t)~shadowed->tested[stamp];
}

/* Lane i gets the range of the lanes of *rows[i], leaving out NaN. */
INLINE void range_rows(const floats *const rows[LANES], floats *low, floats *high) {
    floats columns[LANES];
    transpose(rows, columns);
    *low = all(INFINITY);
    *high = all(-INFINITY);
    for (int i = 0; i < LANES; i++) {
        *low = least(columns[i], *low);
        *high = most(columns[i], *high);
    }
}

/* Gives the bounds of the points that it took. */
INLINE extent project_block(tile *work, size_t block, const reprojection *to_light, float reach) {
    receivers *shadowed = &work->shadowed;
    const floats *x[LANES], *y[LANES], *nearness[LANES];
    for (size_t i = 0, stamp = block * BLOCK_STAMPS; i < BLOCK_STAMPS; i++, stamp++) {
        project_stamp(work, stamp, to_light, reach);
        x[i] = &shadowed->projected[stamp].x;
        y[i] = &shadowed->projected[stamp].y;
        nearness[i] = &shadowed->projected[stamp].z;
    }
    extents bounds;
    floats nearest;
    range_rows(x, &bounds.left, &bounds.right);
    range_rows(y, &bounds.top, &bounds.bottom);
    range_rows(nearness, &bounds.reach, &nearest);
    shadowed->stamp_bounds[block] = bounds;
    return merge_lanes(&bounds);
}

extent project_receivers(tile *work, const reprojection *to_light, float reach) {
    receivers *shadowed = &work->shadowed;
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        shadowed->block_bounds[row] = no_extents();
    shadowed->open_blocks = 0;
    shadowed->farthest = all(INFINITY);
    EACH_BIT(block, shadowed->blocks) {
        extent own = project_block(work, block, to_light, reach);
        extents in_lanes = all_extents(own);
        widen(&shadowed->block_bounds[block / BLOCK_ROWS], &in_lanes,
              lanes_of(1U << block % BLOCK_ROWS));
        shadowed->open_blocks |= (uint64_t)(own.reach < INFINITY) << block;
    }
    extents whole = no_extents();
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        widen(&whole, &shadowed->block_bounds[row], all_ints(-1));
    return merge_lanes(&whole);
}
