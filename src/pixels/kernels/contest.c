/* The samples that a test of depth alone cannot decide. */
#include "pixels/kernels/brush.h"
#include "pixels/kernels/surface.h"

/* Of two triangles at one depth, the earlier in the scene is in front. Those of one object tie to
 * the bit, but those of two were rounded differently, and tie if they are close. */
INLINE ints wins_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther) {
    const ints ranks = gather(tile_ranks(work), others),
               is_earlier = ints_above(ranks, all_ints(tile_ranks(work)[id]));
    if (work->shot->actors.count == 1)
        return is_earlier;
    const actor *own = tile_actor(work, id)->player;
    const ints in_own = ranks - (int32_t)own->first_triangle;
    ints is_own =
        ~(in_own >> 31) & ints_above(all_ints((int32_t)own->shape->mesh->triangle_count), in_own);
    return pick_ints(is_own & (is_nearer | is_farther), is_nearer, is_earlier);
}

ints settle_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther) {
    return wins_ties(work, id, others, is_nearer, is_farther);
}

/* A patch's nearness is NaN outside the triangle, so nothing ties there. */
INLINE ints is_tied(const layer *of, size_t patch, const brush *tool, floats nearness) {
    return at_most(magnitude(nearness - of->nearness[patch]), tool->doubt) &
           ~ints_equal(of->ids[patch], tool->id);
}

INLINE void take_samples(layer *visible, size_t patch, const brush *tool, floats nearness,
                         ints wins) {
    visible->nearness[patch] = pick_by_sign(wins, nearness, visible->nearness[patch]);
    visible->ids[patch] = (ints)pick_by_sign(wins, (floats)tool->id, (floats)visible->ids[patch]);
}

void settle_blocks(tile *work, const batch *triangles, size_t lane, uint64_t blocks) {
    const brush tool = brush_for(triangles, lane);
    layer *visible = &work->visible;
    struct {
        floats nearness;
        ints tied;
        size_t patch;
    } contests[TILE_PATCHES], *end = contests;
    EACH_BIT(block, blocks) {
        block_walk walk = walk_block(work, &tool, block);
        for (size_t i = 0; i < BLOCK_PATCHES; i++) {
            end->patch = block * BLOCK_PATCHES + i;
            end->nearness = next_patch(&walk, &tool, i, false);
            end->tied = is_tied(visible, end->patch, &tool, end->nearness);
            end += lane_bits(end->tied) != 0;
        }
    }
    while (end > contests) {
        end--;
        const floats held = visible->nearness[end->patch];
        take_samples(visible, end->patch, &tool, end->nearness,
                     end->tied & wins_ties(work, tool.id[0], visible->ids[end->patch],
                                           above(end->nearness, held), below(end->nearness, held)));
    }
    if (triangles->has_doubt)
        visible->stale |= blocks;
}

/* Those of the `inside` lanes where the brush lies in front of a layer. */
INLINE ints in_front(const tile *work, const layer *of, size_t patch, const brush *tool,
                     floats nearness, ints inside) {
    const floats held = of->nearness[patch];
    ints wins = above(nearness, held);
    ints tied = inside & is_tied(of, patch, tool, nearness);
    if (lane_bits(tied))
        wins = pick_ints(
            tied, settle_ties(work, tool->id[0], of->ids[patch], wins, below(nearness, held)),
            wins);
    return wins & inside;
}

static ints solid_lanes(const tile *work, size_t patch, const batch *triangles, size_t lane) {
    const int32_t id = triangles->ids[lane];
    floats weights[3];
    for (int k = 0; k < 3; k++)
        weights[k] = linear_at(linear_lane(&triangles->weights[k], lane), sample_x(work, patch),
                               sample_y(work, patch));
    return mask_is_solid(tile_actor(work, id)->player->shape, tile_triangle(work, id), weights);
}

void settle_exact(tile *work, int32_t id, size_t block, const ints *tied) {
    const ints rank = all_ints(tile_ranks(work)[id]);
    int32_t patches = 0;
    for (int lane = 0; lane < LANES; lane++)
        patches |= (*tied)[lane];
    EACH_BIT(i, (uint32_t)patches) {
        ints *ids = &work->visible.ids[block * BLOCK_PATCHES + i];
        const ints wins =
            (ints)((words)*tied << (31 - i)) & ints_above(gather(tile_ranks(work), *ids), rank);
        *ids = (ints)pick_by_sign(wins, (floats)all_ints(id), (floats)*ids);
    }
}

INLINE void contest_patch(tile *work, size_t patch, const batch *triangles, size_t lane,
                          const brush *tool, floats nearness) {
    ints wins = in_front(work, &work->visible, patch, tool, nearness, all_ints(-1));
    if (triangles->is_peeling)
        wins &= ~ints_equal(work->peeled.ids[patch], tool->id) &
                ~in_front(work, &work->peeled, patch, tool, nearness, wins);
    if (triangles->masked >> lane & 1 && lane_bits(wins))
        wins &= solid_lanes(work, patch, triangles, lane);
    take_samples(&work->visible, patch, tool, nearness, wins);
}

void fill_with_care(tile *work, const batch *triangles, size_t lane, uint64_t blocks) {
    const brush tool = brush_for(triangles, lane);
    EACH_BIT(block, blocks) {
        block_walk walk = walk_block(work, &tool, block);
        for (size_t i = 0; i < BLOCK_PATCHES; i++)
            contest_patch(work, block * BLOCK_PATCHES + i, triangles, lane, &tool,
                          next_patch(&walk, &tool, i, false));
    }
    work->visible.stale |= blocks;
}
