/* The samples that a test of depth alone cannot decide. */
#include "pixels/kernels/fragments.h"
#include "pixels/kernels/surface.h"

/* Of two triangles at one depth, the earlier in the scene is in front. Those of one object tie to
 * the bit, but those of two were rounded differently, and tie if they are close. */
INLINE ints wins_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther) {
    const ints ranks = gather(tile_ranks(work), others),
               is_earlier = ints_above(ranks, all_ints(tile_ranks(work)[id]));
    if (work->frame->instances.count == 1)
        return is_earlier;
    const pixel_instance *own = tile_instance(work, id)->instance;
    const ints in_own = ranks - (int32_t)own->first_triangle;
    ints is_own =
        ~(in_own >> 31) & ints_above(all_ints((int32_t)own->shape->mesh->triangle_count), in_own);
    return pick_ints(is_own & (is_nearer | is_farther), is_nearer, is_earlier);
}

ints settle_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther) {
    return wins_ties(work, id, others, is_nearer, is_farther);
}

INLINE void take_samples(layer *visible, size_t stamp, const triangle_setup *setup, floats nearness,
                         ints wins) {
    visible->nearness[stamp] = pick_by_sign(wins, nearness, visible->nearness[stamp]);
    visible->ids[stamp] = (ints)pick_by_sign(wins, (floats)setup->id, (floats)visible->ids[stamp]);
}

void settle_blocks(tile *work, const batch *triangles, size_t lane, uint64_t blocks) {
    const triangle_setup setup = setup_for(triangles, lane);
    layer *visible = &work->visible;
    struct {
        floats nearness;
        ints tied;
        size_t stamp;
    } ties[TILE_STAMPS], *end = ties;
    EACH_BIT(block, blocks) {
        block_walk walk = walk_block(work, &setup, block);
        for (size_t i = 0; i < BLOCK_STAMPS; i++) {
            end->stamp = block * BLOCK_STAMPS + i;
            end->nearness = next_stamp(&walk, &setup, i, false);
            end->tied = is_tied(layer_fragment(visible, end->stamp), &setup, end->nearness);
            end += lane_bits(end->tied) != 0;
        }
    }
    while (end > ties) {
        end--;
        const floats held = visible->nearness[end->stamp];
        take_samples(visible, end->stamp, &setup, end->nearness,
                     end->tied & wins_ties(work, setup.id[0], visible->ids[end->stamp],
                                           above(end->nearness, held), below(end->nearness, held)));
    }
    if (triangles->has_tolerance)
        visible->stale |= blocks;
}

static ints solid_lanes(const tile *work, size_t stamp, const batch *triangles, size_t lane) {
    const int32_t id = triangles->ids[lane];
    floats weights[3];
    for (int k = 0; k < 3; k++)
        weights[k] = linear_at(linear_lane(&triangles->weights[k], lane), sample_x(work, stamp),
                               sample_y(work, stamp));
    return mask_is_solid(tile_instance(work, id)->instance->shape, tile_triangle(work, id),
                         weights);
}

void settle_exact(tile *work, int32_t id, size_t block, const ints *tied) {
    const ints rank = all_ints(tile_ranks(work)[id]);
    int32_t stamps = 0;
    for (int lane = 0; lane < LANES; lane++)
        stamps |= (*tied)[lane];
    EACH_BIT(i, (uint32_t)stamps) {
        ints *ids = &work->visible.ids[block * BLOCK_STAMPS + i];
        const ints wins =
            (ints)((words)*tied << (31 - i)) & ints_above(gather(tile_ranks(work), *ids), rank);
        *ids = (ints)pick_by_sign(wins, (floats)all_ints(id), (floats)*ids);
    }
}

INLINE void test_stamp(tile *work, size_t stamp, const batch *triangles, size_t lane,
                       const triangle_setup *setup, floats nearness) {
    ints wins =
        in_front(work, layer_fragment(&work->visible, stamp), setup, nearness, all_ints(-1));
    if (triangles->is_peeling) {
        wins &= ~ints_equal(work->peeled.ids[stamp], setup->id) &
                ~in_front(work, layer_fragment(&work->peeled, stamp), setup, nearness, wins);
        if (lane_bits(wins))
            insert_fragment(work, stamp, setup, nearness, wins);
        return;
    }
    if (triangles->masked >> lane & 1 && lane_bits(wins))
        wins &= solid_lanes(work, stamp, triangles, lane);
    take_samples(&work->visible, stamp, setup, nearness, wins);
}

void fill_with_tests(tile *work, const batch *triangles, size_t lane, uint64_t blocks) {
    const triangle_setup setup = setup_for(triangles, lane);
    EACH_BIT(block, blocks) {
        block_walk walk = walk_block(work, &setup, block);
        for (size_t i = 0; i < BLOCK_STAMPS; i++)
            test_stamp(work, block * BLOCK_STAMPS + i, triangles, lane, &setup,
                       next_stamp(&walk, &setup, i, false));
    }
    work->visible.stale |= blocks;
}
