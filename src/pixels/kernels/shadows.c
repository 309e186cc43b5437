/* Exact shadows, with no shadow map: the light rasterises casters onto the very points that the eye
 * sees, as in Aila and Laine, "Alias-Free Shadow Maps" (2004). The points of a tile are already
 * grouped, by blocks, so they need no sorting: each block's box in the light's view will do. */
#include "base/context.h"
#include "pixels/kernels/boxes.h"

/* Whether no part of a mesh's box is cut off, and its holes hide nothing in `window`. */
static bool keeps_clear(const watertightness *watertight, const projection *to_clip,
                        extent window) {
    const projected_boxes seen = project_boxes(to_clip, &watertight->boxes);
    const extents behind = all_extents(window);
    return !(seen.cut_lanes >> WHOLE_BOX & 1) &&
           !((seen.lanes & lane_bits(may_hide(&seen.bounds, &behind))) >> FIRST_HOLE);
}

/* See watertight.h. The last term of a projection's planes is its determinant. */
static void find_culled_sides(tile *work, extent in_light, float farthest) {
    const extent in_sight = {0, TILE_SIDE - 1, 0, TILE_SIDE - 1, farthest};
    for (size_t i = 0; i < work->lists.casters.instances.count; i++) {
        projected_instance *placed = &work->lists.casters.instances.items[i];
        const watertightness *watertight = placed->instance->watertight;
        placed->culled_side = 0;
        if (!watertight || !keeps_clear(watertight, &placed->to_clip, in_light))
            continue;
        const projection to_eye = clip_space_projection(&work->eye, &placed->instance->to_render);
        if (keeps_clear(watertight, &to_eye, in_sight))
            placed->culled_side =
                (placed->to_clip.planes[3][3] < 0) == watertight->is_inside_out ? 1 : -1;
    }
}

/* Those of `blocks` that are no longer open lie wholly in shadow. */
static void mark_dark(tile *work, uint64_t blocks) {
    receivers *shadowed = &work->shadowed;
    EACH_BIT(block, shadowed->slab_blocks) set_block_bits(shadowed->pending, block, 0);
    const uint64_t hidden = shadowed->slab_blocks & ~shadowed->open_blocks;
    EACH_BIT(block, hidden) set_block_bits(work->dark, block, UINT64_MAX);
    EACH_STAMP(stamp, blocks & shadowed->projected_blocks & ~hidden)
    work->dark[stamp] |= (uint8_t)(shadowed->tested[stamp] &
                                   ~lane_bits(below(shadowed->projected[stamp].z, all(INFINITY))));
}

static burin_status cast_through(tile *work, const clip_space *space, float reach) {
    receivers *shadowed = &work->shadowed;
    shadowed->to_light = reprojection_between(&work->eye, space);
    shadowed->reach = reach;
    const extent window = project_receivers(work);
    const extents window_lanes = all_extents(window);
    const uint64_t blocks = shadowed->open_blocks;
    if (!blocks)
        return BURIN_OK;
    TRY(find_clusters(work, space, window, &work->lists.casters));
    find_culled_sides(work, window, least_lane(shadowed->farthest));
    for (size_t i = 0; i < work->lists.casters.clusters.count && shadowed->open_blocks; i++) {
        const found_cluster *found = &work->lists.casters.clusters.items[i];
        cast_cluster(work, &window_lanes, found,
                     &work->lists.casters.instances.items[found->instance_index]);
    }
    mark_dark(work, blocks);
    return BURIN_OK;
}

static uint64_t pending_blocks(const receivers *shadowed) {
    uint64_t blocks = 0;
    for (size_t block = 0; block < TILE_STAMPS / BLOCK_STAMPS; block++)
        blocks |= (uint64_t)(block_bits(shadowed->pending, block) != 0) << block;
    return blocks;
}

burin_status cast_shadows(tile *work, const shadow_light *light) {
    work->shadowed.blocks = pending_blocks(&work->shadowed);
    for (int i = 0; i < light->space_count && work->shadowed.blocks; i++)
        TRY(cast_through(work, &light->spaces[i], light->reach));
    return BURIN_OK;
}
