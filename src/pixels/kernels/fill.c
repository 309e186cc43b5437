/* A triangle is filled in one of three ways, by its size. None of them stops for a tie in depth:
 * ties are only noted, and settled afterward. */
#include "pixels/kernels/fill.h"

#include "pixels/kernels/triangle_setup.h"

/* A box with more samples than this is searched by blocks first. */
enum { SMALL_BOX = 160 };

INLINE void fill_sample(tile *work, unsigned place, float nearness, float tie_tolerance,
                        int32_t id) {
    float *held = (float *)work->visible.nearness + place;
    int32_t *held_id = (int32_t *)work->visible.ids + place;
    int32_t wins = -(nearness > *held);
    if (__builtin_expect(fabsf(nearness - *held) <= tie_tolerance, 0)) {
        wins = settle_ties(work, id, all_ints(*held_id), all_ints(wins),
                           all_ints(-(nearness < *held)))[0];
        *held = nearness = wins ? nearness : *held;
    }
    *held_id ^= (*held_id ^ id) & wins;
    *held = nearness > *held ? nearness : *held;
}

/* Triangles whose boxes hold at most 2 x 2 samples keep a lane each. */
INLINE void fill_tiny(tile *work, const batch *triangles, unsigned lanes) {
    const coverage *cover = &triangles->cover;
    ints first[3], places[4];
    floats nearness[4];
    uint64_t hits = 0;
    for (int k = 0; k < 3; k++)
        first[k] = edge_at(&cover->edges[k], cover->box.left, cover->box.top);
    for (int i = 0; i < 4; i++) {
        ints x = cover->box.left + i % 2, y = cover->box.top + i / 2, outside = all_ints(0);
        if (i % 2)
            outside |= cover->box.right - x;
        if (i / 2)
            outside |= cover->box.bottom - y;
        for (int k = 0; k < 3; k++)
            outside |= first[k] + cover->edges[k].across * (i % 2) + cover->edges[k].down * (i / 2);
        hits |= (uint64_t)(lanes & ~lane_bits(outside)) << i * LANES;
        places[i] = column_places(x) + row_places(y);
        nearness[i] = least(
            most(linear_at(triangles->nearness, to_floats(x), to_floats(y)), triangles->farthest),
            triangles->nearest);
    }
    EACH_BIT(hit, hits) {
        unsigned place = (unsigned)((const int32_t *)places)[hit];
        fill_sample(work, place, ((const float *)nearness)[hit],
                    triangles->tie_tolerance[hit % LANES], triangles->ids[hit % LANES]);
    }
}

void fill_triangles(tile *work, const batch *triangles, unsigned lanes) {
    const sample_box *within = &triangles->cover.box;
    const ints width = within->right - within->left + 1, height = within->bottom - within->top + 1;
    const unsigned plain = triangles->is_peeling ? 0 : lanes & ~triangles->masked;
    const unsigned small = plain & lane_bits(width * height - (SMALL_BOX + 1));
    const unsigned tiny = small & lane_bits((width - 3) & (height - 3));
    const uint64_t touched = small ? triangles->blocks : 0;
    work->visible.blocks |= touched;
    work->visible.stale |= touched;
    if (tiny)
        fill_tiny(work, triangles, tiny);
    if (small & ~tiny)
        fill_small(work, triangles, small & ~tiny);
    EACH_BIT(lane, lanes & ~small)
    fill_large(work, triangles, lane, plain >> lane & 1);
}
