/* The samples that a test of depth alone cannot decide. */
#include "pixels/kernels/brush.h"
#include "pixels/kernels/surface.h"

/* Of two triangles at one depth, the earlier in the scene is in front. Those of one object tie to
 * the bit, but those of two were rounded differently, and tie if they are close. */
ints settle_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther) {
    const actor *own = tile_actor(work, id)->player;
    ints ranks = gather(tile_ranks(work), others), in_own = ranks - (int32_t)own->first_triangle;
    ints is_own =
        ~(in_own >> 31) & ints_above(all_ints((int32_t)own->shape->mesh->triangle_count), in_own);
    return pick_ints(is_own & (is_nearer | is_farther), is_nearer,
                     ints_above(ranks, all_ints(tile_ranks(work)[id])));
}

/* Those of the `inside` lanes where the brush lies in front of a layer. */
INLINE ints in_front(const tile *work, const layer *of, size_t patch, const brush *tool,
                     floats nearness, ints inside) {
    const floats held = of->nearness[patch];
    ints wins = above(nearness, held);
    ints tied = inside & at_most(magnitude(nearness - held), tool->doubt) &
                ~ints_equal(of->ids[patch], tool->id);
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

void fill_with_care(tile *work, const batch *triangles, size_t lane, uint64_t blocks) {
    const brush tool = brush_for(triangles, lane);
    layer *visible = &work->visible;
    EACH_PATCH(patch, blocks) {
        const floats x = sample_x(work, patch), y = sample_y(work, patch);
        const floats nearness = held_in_range(&tool, linear_at(tool.nearness, x, y));
        ints wins = in_front(work, visible, patch, &tool, nearness,
                             ~(outside_of(edges_at(&tool, x, y)) >> 31));
        if (triangles->is_peeling)
            wins &= ~ints_equal(work->peeled.ids[patch], tool.id) &
                    ~in_front(work, &work->peeled, patch, &tool, nearness, wins);
        if (triangles->masked >> lane & 1 && lane_bits(wins))
            wins &= solid_lanes(work, patch, triangles, lane);
        visible->nearness[patch] = pick(wins, nearness, visible->nearness[patch]);
        visible->ids[patch] = pick_ints(wins, tool.id, visible->ids[patch]);
    }
    visible->stale |= blocks;
}
