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

INLINE void darken_stamps(receivers *shadowed, size_t block, const caster *one, const casters *from,
                          size_t lane, bool is_masked) {
    triple *stamps = &shadowed->projected[block * BLOCK_STAMPS];
    EACH_BIT(stamp, lane_bits(may_cover(one, &shadowed->stamp_bounds[block]))) {
        floats weights[3];
        ints hit = covers(one, stamps[stamp], weights);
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

/* Gives those of `blocks` that it does not miss, and sets those that it hides wholly. */
INLINE uint64_t cast_on_slabs(const receivers *shadowed, uint64_t blocks, const caster *one,
                              uint64_t *hidden) {
    *hidden = 0;
    EACH_BIT(block, blocks & shadowed->slab_blocks) {
        const triple at = shadowed->slabs[block];
        unsigned inside = lane_bits(above(linear_at(one->nearness, at.x, at.y), at.z));
        bool misses = inside == 0;
        inside &= lane_bits(above(one->bounds.reach, at.z));
        for (int k = 0; k < 3; k++) {
            const unsigned own = lane_bits(at_least(linear_at(one->edges[k], at.x, at.y), all(0)));
            misses |= own == 0;
            inside &= own;
        }
        blocks ^= (uint64_t)misses << block;
        *hidden |= (uint64_t)(inside == ALL_LANES) << block;
    }
    return blocks;
}

/* Gives the blocks in which it tested points. */
INLINE uint64_t cast_triangle(tile *work, uint64_t blocks, const casters *from, size_t lane) {
    receivers *shadowed = &work->shadowed;
    const caster one = caster_lane(&from->each, lane);
    const bool is_masked = from->masked >> lane & 1;
    uint64_t hidden;
    blocks = cast_on_slabs(shadowed, blocks & shadowed->open_blocks, &one, &hidden);
    shadowed->open_blocks &= is_masked ? UINT64_MAX : ~hidden;
    blocks &= shadowed->open_blocks;
    EACH_BIT(block, blocks & ~shadowed->projected_blocks) project_block(work, block);
    if (is_masked)
        EACH_BIT(block, blocks) darken_stamps(shadowed, block, &one, from, lane, true);
    else
        EACH_BIT(block, blocks) darken_stamps(shadowed, block, &one, from, lane, false);
    return blocks;
}

/* Those of `blocks` beside which a pack with these bounds is small. */
INLINE uint64_t wide_blocks(const receivers *shadowed, uint64_t blocks, extent whole) {
    const floats least_area = all(area_of(whole) / SMALL_PACK);
    uint64_t wide = 0;
    for (size_t row = 0; row < BLOCK_ROWS; row++) {
        const extents *own = &shadowed->block_bounds[row];
        if (blocks >> row * BLOCK_ROWS & ALL_LANES)
            wide |= (uint64_t)lane_bits(
                        above((own->right - own->left) * (own->bottom - own->top), least_area))
                    << row * BLOCK_ROWS;
    }
    return wide & blocks;
}

INLINE void darken_points(tile *work, size_t block, const casters *from, const extents *front) {
    triple *stamps = &work->shadowed.projected[block * BLOCK_STAMPS];
    need_points(work, block);
    const unsigned behind = lane_bits(may_hide(front, &work->shadowed.stamp_bounds[block]));
    EACH_BIT(point, points_behind(stamps, behind, front)) darken_point(stamps, point, from);
}

/* For each triangle, a set of blocks: the upper half of the tile, and the lower. */
typedef struct lane_blocks {
    ints halves[2];
} lane_blocks;

INLINE uint64_t blocks_of_lane(const lane_blocks *sets, size_t lane) {
    return (uint32_t)int_lane(&sets->halves[0], lane) |
           (uint64_t)(uint32_t)int_lane(&sets->halves[1], lane) << 32;
}

/* Sets those of `blocks` whose boxes each triangle may cover. Gives the lanes that have any. */
INLINE unsigned find_covered(const receivers *shadowed, uint64_t blocks, const casters *from,
                             lane_blocks *sets) {
    ints upper = all_ints(0), lower = all_ints(0);
    EACH_BIT(block, blocks) {
        const extents bounds = all_extents(
            extent_lane(&shadowed->block_bounds[block / BLOCK_ROWS], block % BLOCK_ROWS));
        const ints may = may_cover(&from->each, &bounds);
        const uint64_t bit = (uint64_t)1 << block;
        upper |= may & (int32_t)bit;
        lower |= may & (int32_t)(bit >> 32);
    }
    *sets = (lane_blocks){{upper, lower}};
    return from->lanes & ~lane_bits(ints_equal(upper | lower, all_ints(0)));
}

void darken_blocks(tile *work, uint64_t blocks, const casters *from, extent whole) {
    receivers *shadowed = &work->shadowed;
    const extents front = all_extents(whole);
    const uint64_t wide = from->masked ? 0 : wide_blocks(shadowed, blocks, whole);
    EACH_BIT(block, wide) darken_points(work, block, from, &front);
    lane_blocks covered;
    uint64_t tested = 0;
    EACH_BIT(lane, find_covered(shadowed, blocks & ~wide, from, &covered))
    tested |= cast_triangle(work, blocks_of_lane(&covered, lane), from, lane);
    EACH_BIT(block, tested & shadowed->open_blocks) close_stamps(shadowed, block);
}
