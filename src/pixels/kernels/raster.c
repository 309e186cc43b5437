/* Clusters are drawn near to far, and dropped where every block under them already holds something
 * nearer: Greene, Kass and Miller, "Hierarchical Z-Buffer Visibility" (1993). Triangles are set up
 * eight at a time. */
#include "pixels/frames/painter.h"
#include "pixels/kernels/fill.h"
#include "pixels/tiles/clip.h"

#include <float.h>

/* A pack on its way into the tile. */
typedef struct pack_job {
    const projected_instance *placed;
    const pack *triangles;
    uint64_t blocks;
    int32_t first_id;
    unsigned masked, one_sided, omitted;
    bool is_peeling;
} pack_job;

static bool has_depth_test(const tile *work) {
    return work->frame->options.method == BURIN_METHOD_ZBUFFER;
}

/* Gives the lanes that are to be filled. The box must be set. */
INLINE unsigned set_coverage(const tile *work, const pack_job *job, const triple places[3],
                             ints wanted, bool is_small, coverage *cover) {
    ints area = cover_triangles(places, wanted, is_small, cover);
    wanted &= ~ints_equal(area, all_ints(0));
    if (!is_small)
        wanted &= ~box_outside(cover);
    if (work->frame->options.method == BURIN_METHOD_CULL)
        wanted &= job->placed->instance->is_mirrored ? ~area : area;
    return lane_bits(wanted);
}

static bool has_tolerance(const tile *work) {
    return work->frame->instances.count > 1 && has_depth_test(work);
}

/* The rounding of a plane, as a nearness. It grows toward the eye and with the plane's slope. */
INLINE floats tie_tolerance_of(const pixel_frame *frame, const batch *made) {
    if (!made->has_tolerance)
        return all(0);
    floats nearness = least(most(made->nearness.z, made->farthest), made->nearest);
    floats over_w = all(1) + magnitude(nearness) * all(frame->w_slope);
    floats slope =
        (magnitude(made->nearness.x) + magnitude(made->nearness.y)) * all(frame->samples_per_unit);
    return over_w * (over_w + least(slope, over_w * all(STEEPEST_TIE))) *
           all(PLANE_ROUNDING * frame->scale_of_error);
}

static void use_priorities(const tile *work, const pack_job *job, batch *made) {
    for (size_t lane = 0; lane < LANES; lane++)
        made->nearest[lane] =
            painter_priority(work->frame, job->placed->instance, job->triangles->triangles[lane]);
    made->farthest = made->nearest;
    made->nearness = (linear){all(0), all(0), made->nearest};
}

/* Where a fold was snapped over a sample, the planes of its two faces have crossed. Drawing the
 * ranges in by a few roundings keeps the front one in front. The range of a face that is square to
 * the eye is all rounding, and is let out instead, to leave its plane alone. */
INLINE void set_range(const projected_pack *seen, batch *made) {
    const triple *p = seen->places;
    floats farthest = least(least(p[0].z, p[1].z), p[2].z), nearest = seen->bounds.reach;
    floats size = most(magnitude(farthest), magnitude(nearest)), margin = nearness_margin(size);
    margin =
        pick(above(nearest - farthest, margin * all(WIDE_RANGE)), size * all(-RANGE_INSET), margin);
    made->farthest = farthest - margin;
    made->nearest = nearest + margin;
}

INLINE void set_surface(const tile *work, const pack_job *job, const projected_pack *seen,
                        floats facing, batch *made) {
    words ranks = job->triangles->triangles + job->placed->instance->first_triangle;
    memcpy(&tile_ranks(work)[job->first_id], &ranks, sizeof ranks);
    made->nearness = pack_nearness(&job->placed->to_clip, job->triangles, facing);
    set_range(seen, made);
    made->has_tolerance = has_tolerance(work);
    made->tie_tolerance = tie_tolerance_of(work->frame, made);
    made->ids = all_ints(job->first_id) + LANE_NUMBERS;
    made->blocks = job->blocks;
    made->masked = job->masked;
    made->is_peeling = job->is_peeling;
    if (job->masked)
        pack_edges(seen->rays, made->weights);
    if (!has_depth_test(work))
        use_priorities(work, job, made);
}

/* Makes every lane of `pieces` a part of one triangle of `whole`. */
static void share_surface(const tile *work, const batch *whole, size_t lane, batch *pieces) {
    bool is_true = has_depth_test(work); /* the corners' nearness is lost or coarse out there */
    pieces->nearness = linear_lane(&whole->nearness, lane);
    pieces->farthest = all(is_true ? -FLT_MAX : whole->farthest[lane]);
    pieces->nearest = all(is_true ? FLT_MAX : whole->nearest[lane]);
    pieces->has_tolerance = whole->has_tolerance;
    pieces->tie_tolerance = tie_tolerance_of(work->frame, pieces);
    pieces->ids = all_ints(whole->ids[lane]);
    pieces->blocks = whole->blocks;
    pieces->masked = whole->masked >> lane & 1 ? ALL_LANES : 0;
    pieces->is_peeling = whole->is_peeling;
    for (int k = 0; k < 3 && pieces->masked; k++)
        pieces->weights[k] = linear_lane(&whole->weights[k], lane);
}

static void draw_clipped(tile *work, const pack_job *job, const triple rays[3], const batch *whole,
                         size_t lane) {
    vec3 corners[3];
    vec2 outline[CLIPPED_CORNERS];
    for (int k = 0; k < 3; k++)
        corners[k] = (vec3){rays[k].x[lane], rays[k].y[lane], rays[k].z[lane]};
    size_t count = clip_triangle(corners, job->placed->to_clip.least_w, outline);
    if (count < 3)
        return;

    triple places[3] = {0};
    for (size_t piece = 0; piece + 2 < count; piece++)
        for (size_t k = 0; k < 3; k++) {
            vec2 place = outline[k ? piece + k : 0];
            triple_set(&places[k], piece, (vec3){place.x, place.y, 0});
        }
    batch pieces;
    extents bounds = bounds_of(places);
    pieces.cover.box = samples_within(&bounds, work->width, work->height);
    share_surface(work, whole, lane, &pieces);
    ints wanted = lanes_of((1U << (count - 2)) - 1) & holds_samples(&pieces.cover.box);
    fill_triangles(work, &pieces, set_coverage(work, job, places, wanted, false, &pieces.cover));
}

INLINE ints leaves_guard_band(const extents *bounds) {
    floats farthest = most(most(-bounds->left, bounds->right), most(-bounds->top, bounds->bottom));
    return ~below(farthest, all(GUARD_BAND));
}

static void draw_pack(tile *work, const pack_job *job) {
    projected_pack seen;
    batch made;
    project_pack(&job->placed->to_clip, job->triangles, &seen);
    made.cover.box = samples_within(&seen.bounds, work->width, work->height);
    ints wanted = (holds_samples(&made.cover.box) | seen.is_before) & ~seen.is_cut_away;
    if (!lane_bits(wanted))
        return;

    floats facing = pack_facing(&job->placed->to_clip, job->triangles);
    wanted &= above(magnitude(facing), all(0));
    if (job->one_sided | job->omitted) {
        wanted &=
            ~lanes_of((job->one_sided & back_lanes(job->placed->instance, facing)) | job->omitted);
        if (!lane_bits(wanted))
            return;
    }
    ints is_outside_band = seen.is_before | leaves_guard_band(&seen.bounds);
    ints is_unclipped = wanted & ~is_outside_band;
    unsigned unclipped = set_coverage(work, job, seen.places, is_unclipped,
                                      are_small(&seen.bounds, is_unclipped), &made.cover);
    unsigned needs_clipping = lane_bits(wanted & is_outside_band);
    if (!(unclipped | needs_clipping))
        return;

    set_surface(work, job, &seen, facing, &made);
    fill_triangles(work, &made, unclipped);
    EACH_BIT(lane, needs_clipping)
    draw_clipped(work, job, seen.rays, &made, lane);
}

INLINE bool is_hidden(tile *work, const found_cluster *found) {
    layer *visible = &work->visible;
    const float reach = found->bounds.reach;
    if (!has_depth_test(work) || found->blocks & ~visible->blocks)
        return false;
    uint64_t open = 0;
    for (unsigned row = 0; row < BLOCK_ROWS; row++)
        open |= (uint64_t)lane_bits(at_least(all(reach), visible->farthest[row]))
                << row * BLOCK_ROWS;
    open &= found->blocks;
    if (open & ~visible->stale)
        return false;
    EACH_BIT(block, open) {
        refresh_block(visible, block);
        if (reach >= ((const float *)visible->farthest)[block])
            return false;
    }
    return true;
}

static found_cluster *cluster_in_order(const tile *work, size_t number) {
    return &work->lists.seen.clusters.items[work->lists.near_to_far.items[number].value];
}

/* Its triangles keep their ids through all the layers and samples of the tile. */
static void give_ids(tile_lists *lists, found_cluster *found) {
    found->first_id = (int32_t)lists->drawn.count * LANES;
    for (uint32_t i = found->begin; i < found->end; i++)
        lists->drawn.items[lists->drawn.count++] = (drawn_pack){
            found->group->first_pack + i, (uint32_t)(found - lists->seen.clusters.items), false};
}

INLINE uint64_t omitted_in(const pixel_frame *frame, const cluster *group, face_choice faces) {
    if (faces == TRANSLUCENT_FACES)
        return ~group->translucent;
    return faces == OPAQUE_FACES || frame->omits_translucent ? group->translucent : 0;
}

/* Meanwhile the packs of `next` are fetched. */
static void draw_cluster(tile *work, found_cluster *found, const found_cluster *next,
                         face_choice faces) {
    const cluster_list *seen = &work->lists.seen;
    const pack *packs = cluster_packs(seen, found), *coming = cluster_packs(seen, next);
    uint32_t fetched = next->begin;
    if (found->first_id == NO_ID)
        give_ids(&work->lists, found);
    const projected_instance *placed = &seen->instances.items[found->instance_index];
    const uint64_t one_sided = one_sided_in(placed->instance, found->group);
    const uint64_t omitted = omitted_in(work->frame, found->group, faces);
    for (uint32_t i = found->begin; i < found->end; i++) {
        const pack_job job = {placed,
                              &packs[i],
                              found->blocks,
                              found->first_id + (int32_t)(i - found->begin) * LANES,
                              pack_lanes(found->group->masked, i),
                              pack_lanes(one_sided, i),
                              pack_lanes(omitted, i),
                              faces == TRANSLUCENT_FACES};
        if (fetched < next->end)
            fetch_pack(&coming[fetched++]);
        draw_pack(work, &job);
    }
    while (fetched < next->end)
        fetch_pack(&coming[fetched++]);
}

/* Looks one cluster ahead, so a cluster that only the one before it hides is still drawn. */
void rasterize(tile *work, face_choice faces) {
    found_cluster *waiting = NULL;
    for (size_t number = 0; number < work->lists.seen.clusters.count; number++) {
        found_cluster *found = cluster_in_order(work, number);
        if ((faces == TRANSLUCENT_FACES && !found->group->translucent) || is_hidden(work, found))
            continue;
        if (waiting)
            draw_cluster(work, waiting, found, faces);
        waiting = found;
    }
    if (waiting)
        draw_cluster(work, waiting, waiting, faces);
}
