/* Tests one cluster against a tile's receivers: by its box, by its packs, and by its triangles. */
#include "pixels/kernels/casters.h"

#include "pixels/kernels/boxes.h"

/* A cluster whose box is smaller than this share of the window's is tested against single points,
 * if few lie behind it. */
static const float SMALL_CLUSTER = 0.08F;
enum { FEW_POINTS = 32 };

/* Each is LANES times its stamp, plus its lane. */
typedef struct point_list {
    uint16_t places[FEW_POINTS];
    size_t count;
} point_list;

/* Those of `blocks` on which something within `bounds` may cast a shadow. */
INLINE uint64_t blocks_behind(const receivers *shadowed, extent bounds, uint64_t blocks) {
    const extents front = all_extents(bounds);
    uint64_t behind = 0;
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        if (blocks >> row * BLOCK_ROWS & ALL_LANES)
            behind |= (uint64_t)lane_bits(may_hide(&front, &shadowed->block_bounds[row]))
                      << row * BLOCK_ROWS;
    return behind & blocks;
}

/* A triangle that reaches behind the light may show anywhere. */
INLINE extents caster_bounds(const projected_pack *seen) {
    const extents *own = &seen->bounds;
    const floats far = all(INFINITY);
    const ints needs_clipping = seen->is_before;
    return (extents){pick(needs_clipping, -far, own->left), pick(needs_clipping, far, own->right),
                     pick(needs_clipping, -far, own->top), pick(needs_clipping, far, own->bottom),
                     pick(needs_clipping, far, own->reach)};
}

INLINE extent bounds_of_lanes(const extents *bounds, ints mask) {
    extents flipped = *bounds, all_of = no_extents();
    flipped.reach = -flipped.reach;
    widen(&all_of, &flipped, mask);
    extent merged = merge_lanes(&all_of);
    merged.reach = -merged.reach;
    return merged;
}

/* Sets the `lanes` of a cluster's pack that can cast a shadow at all, and gives their facing. */
INLINE floats choose_casters(const projected_instance *placed, const cluster *group, size_t number,
                             casters *from) {
    from->shape = placed->instance->shape;
    from->triangles = &from->shape->packs[group->first_pack + number];
    const floats facing = pack_facing(&placed->to_clip, from->triangles);
    const unsigned culled = lane_bits(above(facing * all(placed->culled_side), all(0)));
    const uint64_t one_sided = one_sided_in(placed->instance, group);
    from->masked = pack_lanes(group->masked, number);
    from->lanes = pack_lanes(~group->translucent, number) & (~culled | from->masked) &
                  lane_bits(above(magnitude(facing), all(0)));
    if (one_sided)
        from->lanes &= ~(pack_lanes(one_sided, number) & back_lanes(placed->instance, facing));
    return facing;
}

/* Gives the lanes that may hide something in `window`. */
INLINE ints set_bounds(const extents *window, const projection *to_clip, projected_pack *seen,
                       casters *from) {
    caster *each = &from->each;
    project_pack(to_clip, from->triangles, seen);
    each->bounds = caster_bounds(seen);
    return lanes_of(from->lanes) & ~seen->is_cut_away & may_hide(&each->bounds, window) &
           below(each->bounds.left, each->bounds.right);
}

INLINE void set_planes(const projection *to_clip, const projected_pack *seen, floats facing,
                       ints wanted, casters *from) {
    caster *each = &from->each;
    each->nearness = pack_nearness(to_clip, from->triangles, facing);
    from->lanes =
        lane_bits(wanted & below(magnitude(each->nearness.x) + magnitude(each->nearness.y),
                                 all(STEEPEST_CASTER)));
    pack_edges(seen->rays, each->edges);
    for (int k = 0; k < 3; k++)
        each->edges[k] = triple_scale(each->edges[k], signed_by(all(1), facing));
}

static void cast_pack(tile *work, const extents *window, uint64_t blocks, const projection *to_clip,
                      floats facing, casters *from) {
    projected_pack seen;
    const ints wanted = set_bounds(window, to_clip, &seen, from);
    if (!lane_bits(wanted))
        return;
    const extent whole = bounds_of_lanes(&from->each.bounds, wanted);
    blocks = blocks_behind(&work->shadowed, whole, blocks);
    if (!blocks)
        return;
    set_planes(to_clip, &seen, facing, wanted, from);
    from->lanes &= lane_bits(may_cover(&from->each, window));
    if (from->lanes)
        darken_blocks(work, blocks, from, whole);
}

/* False if there are too many. */
INLINE bool list_points(tile *work, uint64_t blocks, extent bounds, point_list *list) {
    const extents front = all_extents(bounds);
    const receivers *shadowed = &work->shadowed;
    list->count = 0;
    EACH_BIT(block, blocks) {
        need_points(work, block);
        const uint64_t points =
            points_behind(&shadowed->projected[block * BLOCK_STAMPS],
                          lane_bits(may_hide(&front, &shadowed->stamp_bounds[block])), &front);
        EACH_BIT(point, points) {
            if (list->count == FEW_POINTS)
                return false;
            list->places[list->count++] = (uint16_t)(block * BLOCK_STAMPS * LANES + point);
        }
    }
    return true;
}

/* Each point is held against the boxes of the packs, so most packs are never read. */
static void cast_on_points(receivers *shadowed, const extents *window, const point_list *list,
                           const found_cluster *found, const projected_instance *placed) {
    const clustered_mesh *shape = placed->instance->shape;
    const projected_boxes boxes =
        project_boxes(&placed->to_clip, &shape->pack_boxes[found->group - shape->clusters]);
    uint8_t packs_over[FEW_POINTS];
    unsigned packs = 0;
    for (size_t i = 0; i < list->count; i++) {
        const triple p =
            linear_lane(&shadowed->projected[list->places[i] / LANES], list->places[i] % LANES);
        packs |= packs_over[i] =
            (uint8_t)lane_bits(may_hide(&boxes.bounds, &(extents){p.x, p.x, p.y, p.y, p.z}));
    }
    packs &= boxes.lanes & ((1U << found->end) - (1U << found->begin));
    EACH_BIT(number, packs) fetch_pack(&shape->packs[found->group->first_pack + number]);
    EACH_BIT(number, packs) {
        casters from;
        projected_pack seen;
        const floats facing = choose_casters(placed, found->group, number, &from);
        if (!from.lanes)
            continue;
        set_planes(&placed->to_clip, &seen, facing,
                   set_bounds(window, &placed->to_clip, &seen, &from), &from);
        for (size_t i = 0; i < list->count; i++)
            if (packs_over[i] >> number & 1)
                darken_point(shadowed->projected, list->places[i], &from);
    }
}

static bool is_culled(const projected_instance *placed, const cluster *group) {
    if (placed->culled_side == 0 || group->masked)
        return false;
    const pixel_instance *instance = placed->instance;
    const plane_range *planes = &instance->watertight->planes[group - instance->shape->clusters];
    const float *row = placed->to_clip.planes[2];
    float middle = 0, half = 0;
    for (int i = 0; i < 4; i++) {
        middle += row[i] * planes->middle[i];
        half += fabsf(row[i]) * planes->half[i];
    }
    return middle * placed->culled_side > half;
}

void cast_cluster(tile *work, const extents *window, const found_cluster *found,
                  const projected_instance *placed) {
    receivers *shadowed = &work->shadowed;
    const cluster *group = found->group;
    if (is_culled(placed, group))
        return;
    uint64_t blocks = blocks_behind(shadowed, found->bounds, shadowed->open_blocks);
    point_list few;
    if (blocks && !group->masked &&
        area_of(found->bounds) < SMALL_CLUSTER * area_of(extent_lane(window, 0)) &&
        list_points(work, blocks, found->bounds, &few)) {
        if (few.count > 0)
            cast_on_points(shadowed, window, &few, found, placed);
        return;
    }
    casters from;
    for (uint32_t i = found->begin; i < found->end && (blocks &= shadowed->open_blocks); i++) {
        const floats facing = choose_casters(placed, group, i, &from);
        if (from.lanes)
            cast_pack(work, window, blocks, &placed->to_clip, facing, &from);
    }
}
