/* Tests a pack of casters against blocks of receivers: by their slabs, stamps or single points. */
#include "pixels/kernels/casters.h"
#include "pixels/kernels/surface.h"

/* A pack whose box is smaller than this share of a block's is tested against single points. */
static const float SMALL_PACK = 0.4F;

INLINE caster caster_lane(const caster *from, size_t lane) {
    return (caster){all_extents(extent_lane(&from->bounds, lane)),
                    {linear_lane(&from->edges[0], lane), linear_lane(&from->edges[1], lane),
                     linear_lane(&from->edges[2], lane)},
                    linear_lane(&from->nearness, lane)};
}

INLINE void darken_stamps(triple *stamps, const extents *bounds, const casters *from, size_t lane,
                          bool is_masked) {
    const caster one = caster_lane(&from->each, lane);
    EACH_BIT(stamp, may_cover(&one, bounds)) {
        floats weights[3];
        ints hit = covers(&one, stamps[stamp], weights);
        if (is_masked && lane_bits(hit))
            hit &= mask_is_solid(from->shape, from->triangles->triangles[lane], weights);
        stamps[stamp].z = pick(hit, all(INFINITY), stamps[stamp].z);
    }
}

/* Stamps that are wholly in shadow drop out of later tests, and so does a block of them. */
INLINE void close_stamps(receivers *shadowed, size_t block) {
    unsigned open = 0;
    for (unsigned i = 0; i < BLOCK_STAMPS; i++)
        open |= (unsigned)(lane_bits(below(shadowed->projected[block * BLOCK_STAMPS + i].z,
                                           all(INFINITY))) != 0)
                << i;
    extents *bounds = &shadowed->stamp_bounds[block];
    bounds->reach = pick(lanes_of(open), bounds->reach, all(INFINITY));
    shadowed->open_blocks &= ~((uint64_t)(open == 0) << block);
}

/* Gives those of `lanes` that may hide a part of the block. One that hides all of it closes it. */
INLINE unsigned cast_on_slab(receivers *shadowed, size_t block, const casters *from,
                             unsigned lanes) {
    const triple at = shadowed->slabs[block];
    unsigned partial = 0, whole = 0;
    EACH_BIT(lane, lanes) {
        const caster one = caster_lane(&from->each, lane);
        unsigned inside = lane_bits(above(linear_at(one.nearness, at.x, at.y), at.z));
        bool meets = inside != 0;
        inside &= lane_bits(above(one.bounds.reach, at.z));
        for (int k = 0; k < 3; k++) {
            const unsigned own = lane_bits(at_least(linear_at(one.edges[k], at.x, at.y), all(0)));
            meets &= own != 0;
            inside &= own;
        }
        partial |= (unsigned)meets << lane;
        whole |= (unsigned)(inside == ALL_LANES) << lane;
    }
    const bool is_hidden = whole & ~from->masked;
    shadowed->open_blocks &= ~((uint64_t)is_hidden << block);
    return is_hidden ? 0 : partial;
}

void darken_blocks(tile *work, uint64_t blocks, const casters *from, extent whole) {
    receivers *shadowed = &work->shadowed;
    const extents front = all_extents(whole);
    EACH_BIT(block, blocks) {
        triple *stamps = &shadowed->projected[block * BLOCK_STAMPS];
        const extents *stamp_bounds = &shadowed->stamp_bounds[block];
        const extent bounds =
            extent_lane(&shadowed->block_bounds[block / BLOCK_ROWS], block % BLOCK_ROWS);
        if (!from->masked && area_of(whole) < SMALL_PACK * area_of(bounds)) {
            need_points(work, block);
            EACH_BIT(point,
                     points_behind(stamps, lane_bits(may_hide(&front, stamp_bounds)), &front))
            darken_point(stamps, point, from);
            continue;
        }
        const extents in_lanes = all_extents(bounds);
        unsigned lanes = from->lanes & may_cover(&from->each, &in_lanes);
        if (shadowed->slab_blocks >> block & 1)
            lanes = cast_on_slab(shadowed, block, from, lanes);
        if (!lanes)
            continue;
        need_points(work, block);
        EACH_BIT(lane, lanes & ~from->masked)
        darken_stamps(stamps, stamp_bounds, from, lane, false);
        EACH_BIT(lane, lanes & from->masked)
        darken_stamps(stamps, stamp_bounds, from, lane, true);
        close_stamps(shadowed, block);
    }
}
