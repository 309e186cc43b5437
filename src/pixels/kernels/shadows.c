/* Exact shadows, with no shadow map: the light rasterises casters onto the very points that the eye
 * sees, as in Aila and Laine, "Alias-Free Shadow Maps" (2004). The points of a tile are already
 * grouped, by blocks, so they need no sorting: each block's box in the light's view will do. */
#include "base/context.h"
#include "pixels/kernels/boxes.h"
#include "pixels/kernels/surface.h"

/* A plane steeper than this is edge on to the light, and its edges are all rounding. */
static const float STEEPEST = 1e6F;

/* A pack whose box is smaller than this share of a block's is tested against single points. */
static const float SMALL_PACK = 0.4F;

typedef struct caster {
    extents bounds;
    linear edges[3]; /* not negative inside */
    linear nearness;
} caster;

typedef struct casters {
    caster each;
    const model *shape;
    const pack *triangles;
    unsigned lanes, masked;
} casters;

INLINE float area_of(extent e) { return (e.right - e.left) * (e.bottom - e.top); }

INLINE extents no_extents(void) {
    return all_extents((extent){INFINITY, -INFINITY, INFINITY, -INFINITY, INFINITY});
}

/* Widens the bounds of things that may be hidden, in the lanes of `mask`. */
INLINE void widen(extents *bounds, const extents *more, ints mask) {
    const extents none = no_extents();
    bounds->left = least(pick(mask, more->left, none.left), bounds->left);
    bounds->right = most(pick(mask, more->right, none.right), bounds->right);
    bounds->top = least(pick(mask, more->top, none.top), bounds->top);
    bounds->bottom = most(pick(mask, more->bottom, none.bottom), bounds->bottom);
    bounds->reach = least(pick(mask, more->reach, none.reach), bounds->reach);
}

INLINE extent merge_lanes(const extents *bounds) {
    return (extent){least_lane(bounds->left), most_lane(bounds->right), least_lane(bounds->top),
                    most_lane(bounds->bottom), least_lane(bounds->reach)};
}

/* Takes the patch's pending points that this lens sees. Gives x and y, NaN in the other lanes. */
INLINE void project_patch(tile *work, size_t patch, const relay *to_light, float reach) {
    receivers *shadowed = &work->shadowed;
    const triple seen = {sample_x(work, patch), sample_y(work, patch), shadowed->nearness[patch]};
    floats w = row_at(to_light->rows[3], seen), over_w = all(1) / w;
    floats x = row_at(to_light->rows[0], seen), y = row_at(to_light->rows[1], seen);
    ints taken = lanes_of(shadowed->pending[patch]) &
                 below(most(magnitude(x), magnitude(y)), w * all(reach));
    shadowed->projected[patch] =
        (triple){(floats)((ints)(x * over_w) | ~taken), (floats)((ints)(y * over_w) | ~taken),
                 pick(taken, row_at(to_light->rows[2], seen) * over_w, all(INFINITY))};
    shadowed->farthest = least((floats)((ints)seen.z | ~taken), shadowed->farthest);
    shadowed->tested[patch] = (uint8_t)lane_bits(taken);
    shadowed->pending[patch] &= (uint8_t)~shadowed->tested[patch];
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
INLINE extent project_block(tile *work, size_t block, const relay *to_light, float reach) {
    receivers *shadowed = &work->shadowed;
    const floats *x[LANES], *y[LANES], *nearness[LANES];
    for (size_t i = 0, patch = block * BLOCK_PATCHES; i < BLOCK_PATCHES; i++, patch++) {
        project_patch(work, patch, to_light, reach);
        x[i] = &shadowed->projected[patch].x;
        y[i] = &shadowed->projected[patch].y;
        nearness[i] = &shadowed->projected[patch].z;
    }
    extents bounds;
    floats nearest;
    range_rows(x, &bounds.left, &bounds.right);
    range_rows(y, &bounds.top, &bounds.bottom);
    range_rows(nearness, &bounds.reach, &nearest);
    shadowed->patch_bounds[block] = bounds;
    return merge_lanes(&bounds);
}

/* Gives the bounds of all that it took. */
static extent project_receivers(tile *work, const relay *to_light, float reach) {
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

/* The most that `f` gives within the bounds, with the very rounding of linear_at. */
INLINE floats linear_peak(linear f, const extents *within) {
    return most(f.x * within->left, f.x * within->right) + f.z +
           most(f.y * within->top, f.y * within->bottom);
}

/* The three tests below take the triangles in lanes, or the points or boxes, as suits their sizes.
 */
INLINE unsigned may_cover(const caster *from, const extents *points) {
    floats inside =
        least(least(linear_peak(from->edges[0], points), linear_peak(from->edges[1], points)),
              linear_peak(from->edges[2], points));
    return lane_bits(may_hide(&from->bounds, points) & at_least(inside, all(0)) &
                     above(linear_peak(from->nearness, points), points->reach));
}

INLINE ints covers(const caster *from, triple points, floats weights[3]) {
    for (int k = 0; k < 3; k++)
        weights[k] = linear_at(from->edges[k], points.x, points.y);
    return at_least(least(least(weights[0], weights[1]), weights[2]), all(0)) &
           above(least(linear_at(from->nearness, points.x, points.y), from->bounds.reach),
                 points.z);
}

INLINE caster caster_lane(const caster *from, size_t lane) {
    return (caster){all_extents(extent_lane(&from->bounds, lane)),
                    {linear_lane(&from->edges[0], lane), linear_lane(&from->edges[1], lane),
                     linear_lane(&from->edges[2], lane)},
                    linear_lane(&from->nearness, lane)};
}

INLINE void darken_patches(triple *patches, const extents *bounds, const casters *from, size_t lane,
                           bool is_masked) {
    const caster one = caster_lane(&from->each, lane);
    EACH_BIT(patch, may_cover(&one, bounds)) {
        floats weights[3];
        ints hit = covers(&one, patches[patch], weights);
        if (is_masked && lane_bits(hit))
            hit &= mask_is_solid(from->shape, from->triangles->triangles[lane], weights);
        patches[patch].z = pick(hit, all(INFINITY), patches[patch].z);
    }
}

INLINE void darken_points(triple *patches, uint64_t points, const casters *from) {
    EACH_BIT(point, points) {
        triple *patch = &patches[point / LANES];
        floats weights[3];
        if (lane_bits(covers(&from->each, linear_lane(patch, point % LANES), weights)) &
            from->lanes)
            patch->z[point % LANES] = INFINITY;
    }
}

INLINE uint64_t points_behind(const triple *patches, unsigned wanted, const extents *front) {
    uint64_t points = 0;
    EACH_BIT(patch, wanted) {
        const triple *p = &patches[patch];
        points |= (uint64_t)lane_bits(may_hide(front, &(extents){p->x, p->x, p->y, p->y, p->z}))
                  << patch * LANES;
    }
    return points;
}

/* Patches that are wholly in shadow drop out of later tests, and so does a block of them. */
INLINE void close_patches(receivers *shadowed, size_t block) {
    unsigned open = 0;
    for (unsigned i = 0; i < BLOCK_PATCHES; i++)
        open |= (unsigned)(lane_bits(below(shadowed->projected[block * BLOCK_PATCHES + i].z,
                                           all(INFINITY))) != 0)
                << i;
    extents *bounds = &shadowed->patch_bounds[block];
    bounds->reach = pick(lanes_of(open), bounds->reach, all(INFINITY));
    shadowed->open_blocks &= ~((uint64_t)(open == 0) << block);
}

static void darken_blocks(receivers *shadowed, uint64_t blocks, const casters *from, extent whole) {
    const extents front = all_extents(whole);
    EACH_BIT(block, blocks) {
        triple *patches = &shadowed->projected[block * BLOCK_PATCHES];
        const extents *patch_bounds = &shadowed->patch_bounds[block];
        const extent bounds =
            extent_lane(&shadowed->block_bounds[block / BLOCK_ROWS], block % BLOCK_ROWS);
        if (!from->masked && area_of(whole) < SMALL_PACK * area_of(bounds)) {
            darken_points(patches,
                          points_behind(patches, lane_bits(may_hide(&front, patch_bounds)), &front),
                          from);
            continue;
        }
        const extents in_lanes = all_extents(bounds);
        unsigned lanes = from->lanes & may_cover(&from->each, &in_lanes);
        if (!lanes)
            continue;
        EACH_BIT(lane, lanes & ~from->masked)
        darken_patches(patches, patch_bounds, from, lane, false);
        EACH_BIT(lane, lanes & from->masked)
        darken_patches(patches, patch_bounds, from, lane, true);
        close_patches(shadowed, block);
    }
}

/* A triangle that reaches behind the light may show anywhere. */
INLINE extents caster_bounds(const projected_pack *seen) {
    const extents *own = &seen->bounds;
    const floats far = all(INFINITY);
    const ints wild = seen->is_before;
    return (extents){pick(wild, -far, own->left), pick(wild, far, own->right),
                     pick(wild, -far, own->top), pick(wild, far, own->bottom),
                     pick(wild, far, own->reach)};
}

INLINE extent bounds_of_lanes(const extents *bounds, ints mask) {
    extents flipped = *bounds, all_of = no_extents();
    flipped.reach = -flipped.reach;
    widen(&all_of, &flipped, mask);
    extent merged = merge_lanes(&all_of);
    merged.reach = -merged.reach;
    return merged;
}

static void cast_pack(receivers *shadowed, const extents *window, uint64_t blocks,
                      const projection *to_lens, floats facing, casters *from) {
    caster *each = &from->each;
    projected_pack seen;
    project_pack(to_lens, from->triangles, &seen);
    each->bounds = caster_bounds(&seen);
    ints wanted = lanes_of(from->lanes) & ~seen.is_cut_away & may_hide(&each->bounds, window) &
                  below(each->bounds.left, each->bounds.right);
    if (!lane_bits(wanted))
        return;
    const extent whole = bounds_of_lanes(&each->bounds, wanted);
    blocks = blocks_behind(shadowed, whole, blocks);
    if (!blocks)
        return;

    each->nearness = pack_nearness(to_lens, from->triangles, facing);
    from->lanes = lane_bits(
        wanted & below(magnitude(each->nearness.x) + magnitude(each->nearness.y), all(STEEPEST)));
    pack_edges(seen.rays, each->edges);
    for (int k = 0; k < 3; k++)
        each->edges[k] = triple_scale(each->edges[k], signed_by(all(1), facing));
    darken_blocks(shadowed, blocks, from, whole);
}

static bool is_idle(const placed_actor *placed, const cluster *group) {
    if (placed->idle_side == 0 || group->masked)
        return false;
    const actor *player = placed->player;
    const plane_range *planes = &player->enclosed->planes[group - player->shape->clusters];
    const float *row = placed->to_lens.planes[2];
    float middle = 0, half = 0;
    for (int i = 0; i < 4; i++) {
        middle += row[i] * planes->middle[i];
        half += fabsf(row[i]) * planes->half[i];
    }
    return middle * placed->idle_side > half;
}

static void cast_cluster(receivers *shadowed, const extents *window, const found_cluster *found,
                         const placed_actor *placed) {
    const cluster *group = found->group;
    if (is_idle(placed, group))
        return;
    uint64_t blocks = blocks_behind(shadowed, found->bounds, shadowed->open_blocks);
    casters from;
    from.shape = placed->player->shape;
    for (uint32_t i = found->begin; i < found->end && (blocks &= shadowed->open_blocks); i++) {
        from.triangles = &from.shape->packs[group->first_pack + i];
        const floats facing = pack_facing(&placed->to_lens, from.triangles);
        const unsigned idle = lane_bits(above(facing * all(placed->idle_side), all(0)));
        from.masked = pack_lanes(group->masked, i);
        from.lanes = pack_lanes(~group->translucent, i) & (~idle | from.masked) &
                     lane_bits(above(magnitude(facing), all(0)));
        if (from.lanes)
            cast_pack(shadowed, window, blocks, &placed->to_lens, facing, &from);
    }
}

/* Whether no part of an enclosure's box is cut off, and its rim hides nothing in `window`. */
static bool keeps_clear(const enclosure *enclosed, const projection *to_lens, extent window) {
    const projected_boxes seen = project_boxes(to_lens, &enclosed->boxes);
    const extents behind = all_extents(window);
    return !(seen.cut_lanes >> WHOLE_BOX & 1) &&
           !((seen.lanes & lane_bits(may_hide(&seen.bounds, &behind))) >> RIM_BOX & 1);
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
