/* A triangle is filled in one of three ways, by its size. None of them stops for a tie in depth:
 * ties are only noted, and settled afterward. */
#include "pixels/kernels/brush.h"

#include <stdlib.h>

/* A box with more samples than this is searched by blocks first. */
enum { SMALL_BOX = 160 };

/* The bits of a sample's place that tell its patch's column, and its row. */
enum {
    COLUMN_BITS = ((BLOCK_ROWS - 1) * BLOCK_PATCHES + 1) * LANES,
    ROW_BITS = (TILE_PATCHES - 1) * LANES - COLUMN_BITS
};

/* Takes the samples of a patch where the brush is clearly in front, and sets the sign of the
 * lanes of `tied` that hold a tie. */
INLINE void fill_patch(floats *held, ints *ids, const brush *tool, floats nearness,
                       bool has_doubt, ints *tied) {
    ints wins;
    const floats before = *held;
    if (has_doubt) {
        wins = above(nearness - before, tool->doubt);
        *tied |= at_most(magnitude(nearness - before), tool->doubt);
        *held = pick_by_sign(wins, nearness, before);
    } else {
        wins = above(nearness, before);
        *tied |= equal(nearness, before);
        *held = most(nearness, before);
    }
    *ids = (ints)pick_by_sign(wins, (floats)tool->id, (floats)*ids);
}

/* Gives whether it met a tie. */
INLINE bool fill_block(tile *work, const brush *tool, size_t block, bool is_inside,
                       bool has_doubt) {
    layer *visible = &work->visible;
    block_walk walk = walk_block(work, tool, block);
    floats farthest = all(INFINITY);
    ints tied = all_ints(0);
    floats *held = &visible->nearness[block * BLOCK_PATCHES];
ints *ids = &visible->ids[block * BLOCK_PATCHES];
for (size_t i = 0; i < BLOCK_PATCHES; i++) {
 fill_patch(held + i, ids + i, tool, next_patch(&walk, tool, i, is_inside), has_doubt, &tied);
 farthest = least(farthest, held[i]);
}
set_farthest(visible, block, farthest);
    return lane_bits(tied);
}

typedef struct block_sets {
    uint64_t open;   /* no edge has them wholly outside it, and their contents do not hide it */
    uint64_t inside; /* all three edges */
} block_sets;

INLINE block_sets sort_blocks(const tile *work, const brush *tool, unsigned top, unsigned bottom) {
    const int last = BLOCK_SIDE - 1;
    const ints lefts = LANE_NUMBERS * BLOCK_SIDE, first_y = all_ints((int)(top - top % BLOCK_SIDE));
    edge_values best, spans;
    for (int k = 0; k < 3; k++) {
        const integer_edge edge = {all_ints(tool->across[k]), all_ints(tool->down[k]),
                                   all_ints(tool->first.of[k][0])};
        best.of[k] = edge_at(&edge, lefts + (~(edge.across >> 31) & last),
                             first_y + (~(edge.down >> 31) & last));
        spans.of[k] = all_ints((abs(tool->across[k]) + abs(tool->down[k])) * last);
    }
    const floats in_columns =
        linear_column(tool->nearness, to_floats(lefts + (above(tool->nearness.x, all(0)) & last)));
    floats y = to_floats(first_y + (above(tool->nearness.y, all(0)) & last));
    block_sets sets = {0, 0};
    for (unsigned row = top / BLOCK_SIDE; row <= bottom / BLOCK_SIDE; row++, y += all(BLOCK_SIDE)) {
        const floats nearest = held_in_range(tool, linear_down(tool->nearness, in_columns, y));
        const ints open =
            ~outside_of(best) & at_least(nearest + tool->doubt, work->visible.farthest[row]);
        edge_values worst;
        for (int k = 0; k < 3; k++) {
            worst.of[k] = best.of[k] - spans.of[k];
            best.of[k] += all_ints(tool->down[k] * BLOCK_SIDE);
        }
        sets.open |= (uint64_t)lane_bits(open) << row * BLOCK_ROWS;
        sets.inside |= (uint64_t)lane_bits(~outside_of(worst)) << row * BLOCK_ROWS;
    }
    return sets;
}

/* Gives the blocks where it met a tie. */
INLINE uint64_t fill_blocks(tile *work, const brush *tool, block_sets sets, bool has_doubt) {
    uint64_t tied = 0;
    EACH_BIT(block, sets.open & sets.inside)
    tied |= (uint64_t)fill_block(work, tool, block, true, has_doubt) << block;
    EACH_BIT(block, sets.open & ~sets.inside)
    tied |= (uint64_t)fill_block(work, tool, block, false, has_doubt) << block;
    return tied;
}

typedef struct lane_box {
    unsigned left, right, top, bottom;
    uint64_t blocks;
} lane_box;

INLINE lane_box box_of_lane(const batch *triangles, size_t lane) {
    const sample_box *all_of = &triangles->cover.box;
    const unsigned left = (unsigned)all_of->left[lane], right = (unsigned)all_of->right[lane];
    const unsigned top = (unsigned)all_of->top[lane], bottom = (unsigned)all_of->bottom[lane];
    return (lane_box){left, right, top, bottom, blocks_within(left, right, top, bottom)};
}

/* Those of one box round all the `lanes`. */
INLINE uint64_t blocks_of_lanes(const sample_box *within, unsigned lanes) {
    const ints wanted = lanes_of(lanes);
    const ints last = all_ints(TILE_SIDE - 1);
    return blocks_within(
        TILE_SIDE - 1 - (unsigned)most_lane(to_floats((last - within->left) & wanted)),
        (unsigned)most_lane(to_floats(within->right & wanted)),
        TILE_SIDE - 1 - (unsigned)most_lane(to_floats((last - within->top) & wanted)),
        (unsigned)most_lane(to_floats(within->bottom & wanted)));
}

static void fill_large(tile *work, const batch *triangles, size_t lane, bool is_plain) {
    const lane_box in = box_of_lane(triangles, lane);
    const brush tool = brush_for(triangles, lane);
    block_sets sets = sort_blocks(work, &tool, in.top, in.bottom);
    sets.open &= in.blocks;
    work->visible.blocks |= sets.open;
    work->visible.stale &= ~sets.open;
    if (!is_plain) {
        fill_with_care(work, triangles, lane, sets.open);
        return;
    }
    const uint64_t tied = triangles->has_doubt ? fill_blocks(work, &tool, sets, true)
                                               : fill_blocks(work, &tool, sets, false);
    if (tied)
        settle_blocks(work, triangles, lane, tied);
}

INLINE void fill_sample(tile *work, unsigned place, float nearness, float doubt, int32_t id) {
    float *held = (float *)work->visible.nearness + place;
    int32_t *held_id = (int32_t *)work->visible.ids + place;
    int32_t wins = -(nearness > *held);
    if (__builtin_expect(fabsf(nearness - *held) <= doubt, 0)) {
        wins = settle_ties(work, id, all_ints(*held_id), all_ints(wins),
                           all_ints(-(nearness < *held)))[0];
        *held = nearness = wins ? nearness : *held;
    }
    *held_id ^= (*held_id ^ id) & wins;
    *held = nearness > *held ? nearness : *held;
}

/* The place of each sample in a layer's arrays, counted in samples, is the sum of these. */
INLINE ints column_places(ints x) {
    return (x & -BLOCK_SIDE) * BLOCK_SIDE + (x & PATCH_WIDTH) * PATCH_HEIGHT + (x & 3);
}
INLINE ints row_places(ints y) {
    return (y & -BLOCK_SIDE) * TILE_SIDE + (y & 6) * BLOCK_SIDE + (y & 1) * PATCH_WIDTH;
}

/* Triangles whose boxes hold at most 2 x 2 samples keep a lane each, and try one sample at a time.
 */
INLINE void fill_tiny(tile *work, const batch *triangles, unsigned lanes) {
    const coverage *cover = &triangles->cover;
    ints first[3], places[4];
    floats nearness[4];
    uint64_t hits = 0, blocks = 0;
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
        fill_sample(work, place, ((const float *)nearness)[hit], triangles->doubt[hit % LANES],
                    triangles->ids[hit % LANES]);
        blocks |= (uint64_t)1 << place / (BLOCK_PATCHES * LANES);
    }
    work->visible.blocks |= blocks;
    work->visible.stale |= blocks;
}

/* Where the walks over eight small boxes start and end, and their steps. */
typedef struct box_walks {
    ints start[3], right[3], below[3]; /* of the edges */
    floats x, y;
    ints first_column, last_column, first_row, last_row; /* as places of samples */
} box_walks;

INLINE size_t step_within(size_t place, size_t bits) { return (place - bits) & bits; }

/* Gives whether it met a tie. */
INLINE bool fill_box(layer *visible, const batch *triangles, const box_walks *walks, size_t lane,
                     bool has_doubt) {
    const brush tool = brush_for(triangles, lane);
    const size_t first_row = (size_t)walks->first_row[lane],
                 last_row = (size_t)walks->last_row[lane];
    edge_values top;
    for (int k = 0; k < 3; k++)
        top.of[k] =
            all_ints(walks->start[k][lane]) + within_patch(&triangles->cover.edges[k], lane);
    floats x = all(walks->x[lane]) + LANE_X;
    ints tied = all_ints(0);
    for (size_t column = (size_t)walks->first_column[lane];;
         column = step_within(column, COLUMN_BITS)) {
        const floats in_column = linear_column(tool.nearness, x);
        edge_values at = top;
        floats y = all(walks->y[lane]) + LANE_Y;
        for (size_t row = first_row;; row = step_within(row, ROW_BITS), y += all(PATCH_HEIGHT)) {
            fill_patch((floats *)((float *)visible->nearness + column + row), (ints *)((int32_t *)visible->ids + column + row), &tool,
                       nearness_inside(&tool, at, linear_down(tool.nearness, in_column, y)),
                       has_doubt, &tied);
            if (row == last_row)
                break;
            for (int k = 0; k < 3; k++)
                at.of[k] += all_ints(walks->below[k][lane]);
        }
        if (column == (size_t)walks->last_column[lane])
            return lane_bits(tied);
        for (int k = 0; k < 3; k++)
            top.of[k] += all_ints(walks->right[k][lane]);
        x += all(PATCH_WIDTH);
    }
}

/* Not inlined, so that each value goes straight from memory to all lanes. */
static __attribute__((noinline)) bool fill_lane(layer *visible, const batch *triangles,
                                                const box_walks *walks, size_t lane) {
    return triangles->has_doubt ? fill_box(visible, triangles, walks, lane, true)
                                : fill_box(visible, triangles, walks, lane, false);
}

INLINE void fill_small(tile *work, const batch *triangles, unsigned lanes) {
    const sample_box *within = &triangles->cover.box;
    const ints x = within->left & -PATCH_WIDTH, y = within->top & -PATCH_HEIGHT;
    box_walks walks;
    walks.x = to_floats(x);
    walks.y = to_floats(y);
    walks.first_column = column_places(x);
    walks.last_column = column_places(within->right & -PATCH_WIDTH);
    walks.first_row = row_places(y);
    walks.last_row = row_places(within->bottom & -PATCH_HEIGHT);
    for (int k = 0; k < 3; k++) {
        const integer_edge *edge = &triangles->cover.edges[k];
        walks.start[k] = edge_at(edge, x, y);
        walks.right[k] = edge->across * PATCH_WIDTH;
        walks.below[k] = edge->down * PATCH_HEIGHT;
    }
    const uint64_t blocks = blocks_of_lanes(within, lanes);
    EACH_BIT(lane, lanes)
    if (fill_lane(&work->visible, triangles, &walks, lane))
        settle_blocks(work, triangles, lane, box_of_lane(triangles, lane).blocks);
    work->visible.blocks |= blocks;
    work->visible.stale |= blocks;
}

void fill_triangles(tile *work, const batch *triangles, unsigned lanes) {
    const sample_box *within = &triangles->cover.box;
    const ints width = within->right - within->left + 1, height = within->bottom - within->top + 1;
    const unsigned plain = triangles->is_peeling ? 0 : lanes & ~triangles->masked;
    const unsigned small = plain & lane_bits(width * height - (SMALL_BOX + 1));
    const unsigned tiny = small & lane_bits((width - 3) & (height - 3));
    if (tiny)
        fill_tiny(work, triangles, tiny);
    if (small & ~tiny)
        fill_small(work, triangles, small & ~tiny);
    EACH_BIT(lane, lanes & ~small)
    fill_large(work, triangles, lane, plain >> lane & 1);
}
