/* Exact shadows, with no shadow map: the light rasterises casters onto the very points that the eye
 * sees, as in Aila and Laine, "Alias-Free Shadow Maps" (2004). The points of a tile are already
 * grouped, by blocks, so they need no sorting: each block's box in the light's view will do. */
#include "base/context.h"
#include "pixels/kernels/boxes.h"

/* Whether no part of an enclosure's box is cut off, and its rims hide nothing in `window`. */
static bool keeps_clear(const enclosure *enclosed, const projection *to_lens, extent window) {
    const projected_boxes seen = project_boxes(to_lens, &enclosed->boxes);
    const extents behind = all_extents(window);
    return !(seen.cut_lanes >> WHOLE_BOX & 1) &&
           !((seen.lanes & lane_bits(may_hide(&seen.bounds, &behind))) >> FIRST_RIM);
}

/* See enclosure.h. The last term of a projection's planes is its determinant. */
static void find_idle_sides(tile *work, extent in_light, float farthest) {
    const extent in_sight = {0, TILE_SIDE - 1, 0, TILE_SIDE - 1, farthest};
    for (size_t i = 0; i < work->lists.casters.actors.count; i++) {
        placed_actor *placed = &work->lists.casters.actors.items[i];
        const enclosure *enclosed = placed->player->enclosed;
        placed->idle_side = 0;
        if (!enclosed || !keeps_clear(enclosed, &placed->to_lens, in_light))
            continue;
        const projection to_eye = lens_projection(&work->eye, &placed->player->to_stage);
        if (keeps_clear(enclosed, &to_eye, in_sight))
            placed->idle_side =
                (placed->to_lens.planes[3][3] < 0) == enclosed->is_inside_out ? 1 : -1;
    }
}

static burin_status cast_through(tile *work, const lens *optics) {
    receivers *shadowed = &work->shadowed;
    const relay to_light = lens_relay(&work->eye, optics);
    const extent window = project_receivers(work, &to_light, work->shot->light.reach);
    const extents window_lanes = all_extents(window);
    const uint64_t blocks = shadowed->open_blocks;
    if (!blocks)
        return BURIN_OK;
    TRY(find_clusters(work, optics, window, &work->lists.casters));
    find_idle_sides(work, window, least_lane(shadowed->farthest));
    for (size_t i = 0; i < work->lists.casters.clusters.count && shadowed->open_blocks; i++) {
        const found_cluster *found = &work->lists.casters.clusters.items[i];
        cast_cluster(shadowed, &window_lanes, found,
                     &work->lists.casters.actors.items[found->actor]);
    }
    EACH_PATCH(patch, blocks)
    work->dark[patch] |= (uint8_t)(shadowed->tested[patch] &
                                   ~lane_bits(below(shadowed->projected[patch].z, all(INFINITY))));
    return BURIN_OK;
}

static uint64_t pending_blocks(const receivers *shadowed) {
    uint64_t blocks = 0;
    for (size_t block = 0; block < TILE_PATCHES / BLOCK_PATCHES; block++) {
        uint64_t samples;
        memcpy(&samples, &shadowed->pending[block * BLOCK_PATCHES], sizeof samples);
        blocks |= (uint64_t)(samples != 0) << block;
    }
    return blocks;
}

burin_status cast_shadows(tile *work) {
    const lamp *light = &work->shot->light;
    work->shadowed.blocks = pending_blocks(&work->shadowed);
    for (int i = 0; i < light->lens_count && work->shadowed.blocks; i++)
        TRY(cast_through(work, &light->lenses[i]));
    return BURIN_OK;
}
