/* Takes a tile's receivers into the picture of one of the light's clip spaces.
 *
 * The points of a block that is nearly flat lie in a thin slab. Its eight corners show that most
 * casters hide all of the block or none of it, so its points wait for a caster that hides a part.
 */
#include "pixels/kernels/boxes.h"

/* The thickest that is of use, in samples. */
static const float THICKEST_SLAB = 1;

/* Gives the lanes that this clip space sees. */
INLINE ints project_points(const receivers *shadowed, triple seen, triple *projected) {
    const reprojection *to_light = &shadowed->to_light;
    const floats w = row_at(to_light->rows[3], seen);
    const triple ray = rows_at(to_light->rows, seen);
    *projected = triple_scale(ray, all(1) / w);
    return below(most(magnitude(ray.x), magnitude(ray.y)), w * all(shadowed->reach));
}

/* Takes the stamp's pending points that this clip space sees. x and y are NaN in the other lanes.
 */
INLINE void project_stamp(tile *work, size_t stamp) {
    receivers *shadowed = &work->shadowed;
    const triple seen = {sample_x(work, stamp), sample_y(work, stamp), shadowed->nearness[stamp]};
    triple own;
    const ints taken = lanes_of(shadowed->pending[stamp]) & project_points(shadowed, seen, &own);
    shadowed->projected[stamp] =
        (triple){known_in(taken, own.x), known_in(taken, own.y), pick(taken, own.z, all(INFINITY))};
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

void project_block(tile *work, size_t block) {
    receivers *shadowed = &work->shadowed;
    const floats *x[LANES], *y[LANES], *nearness[LANES];
    for (size_t i = 0, stamp = block * BLOCK_STAMPS; i < BLOCK_STAMPS; i++, stamp++) {
        project_stamp(work, stamp);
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
    shadowed->projected_blocks |= (uint64_t)1 << block;
}

/* Sets the corners of a slab round the block's points, as the eye sees them. False if it is thick.
 */
INLINE bool find_slab(const tile *work, size_t block, triple *corners) {
    const floats *nearness = &work->shadowed.nearness[block * BLOCK_STAMPS];
    const float last = BLOCK_SIDE - 1, first = nearness[0][0];
    const floats across = all((nearness[1][STAMP_WIDTH - 1] - first) * (1 / last));
    const floats down = all((nearness[BLOCK_STAMPS - 2][STAMP_WIDTH] - first) * (1 / last));
    floats low = all(INFINITY), high = all(-INFINITY);
    for (size_t i = 0; i < BLOCK_STAMPS; i++) {
        const floats height = nearness[i] - across * (LANE_X + all((float)stamp_x(i))) -
                              down * (LANE_Y + all((float)stamp_y(i)));
        low = least(height, low);
        high = most(height, high);
    }
    const float bottom = least_lane(low), top = most_lane(high);
    const floats near_side = all(-SLAB_BORDER), far_side = all(last + SLAB_BORDER);
    const floats x = pick_by_sign(-(LANE_NUMBERS & 1), far_side, near_side);
    const floats y = pick_by_sign(-(LANE_NUMBERS & 2), far_side, near_side);
    const floats height = pick_by_sign(-(LANE_NUMBERS & 4), all(top), all(bottom));
    const stamp_place *place = &work->stamp_places[block * BLOCK_STAMPS];
    *corners = (triple){x + all(place->x), y + all(place->y), across * x + down * y + height};
    return (top - bottom) * work->frame->samples_per_unit < THICKEST_SLAB;
}

/* False unless the block has a slab, and this clip space sees all of it. */
INLINE bool project_slab(tile *work, size_t block) {
    receivers *shadowed = &work->shadowed;
    triple corners;
    if (block_bits(shadowed->pending, block) != UINT64_MAX || !find_slab(work, block, &corners) ||
        lane_bits(project_points(shadowed, corners, &shadowed->slabs[block])) != ALL_LANES)
        return false;
    shadowed->farthest = least(corners.z, shadowed->farthest);
    return true;
}

INLINE void set_block_bounds(receivers *shadowed, size_t block, const extents *parts) {
    const extent own = merge_lanes(parts);
    extents *row = &shadowed->block_bounds[block / BLOCK_ROWS];
    const size_t lane = block % BLOCK_ROWS;
    row->left[lane] = own.left;
    row->right[lane] = own.right;
    row->top[lane] = own.top;
    row->bottom[lane] = own.bottom;
    row->reach[lane] = own.reach;
    shadowed->open_blocks |= (uint64_t)(own.reach < INFINITY) << block;
}

extent project_receivers(tile *work) {
    receivers *shadowed = &work->shadowed;
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        shadowed->block_bounds[row] = no_extents();
    shadowed->open_blocks = shadowed->slab_blocks = shadowed->projected_blocks = 0;
    shadowed->farthest = all(INFINITY);
    EACH_BIT(block, shadowed->blocks)
    shadowed->slab_blocks |= (uint64_t)project_slab(work, block) << block;
    EACH_BIT(block, shadowed->slab_blocks) {
        const triple *p = &shadowed->slabs[block];
        set_block_bounds(shadowed, block, &(extents){p->x, p->x, p->y, p->y, p->z});
    }
    EACH_BIT(block, shadowed->blocks & ~shadowed->slab_blocks) {
        project_block(work, block);
        set_block_bounds(shadowed, block, &shadowed->stamp_bounds[block]);
    }
    extents whole = no_extents();
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        widen(&whole, &shadowed->block_bounds[row], all_ints(-1));
    return merge_lanes(&whole);
}
