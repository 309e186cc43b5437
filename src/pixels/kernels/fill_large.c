/* Fills a large triangle block by block, leaving out those that it misses or that hide it. */
#include "pixels/kernels/brush.h"

#include <stdlib.h>

/* Gives its ties, as settle_exact takes them. */
INLINE ints fill_block(tile *work, const brush *tool, size_t block, bool is_inside,
                       bool has_doubt) {
    layer *visible = &work->visible;
    block_walk walk = walk_block(work, tool, block);
    floats farthest = all(INFINITY);
    ints tied = all_ints(0);
    floats *held = &visible->nearness[block * BLOCK_PATCHES];
    ints *ids = &visible->ids[block * BLOCK_PATCHES];
    for (size_t i = 0; i < BLOCK_PATCHES; i++) {
        tied |=
            fill_patch(held + i, ids + i, tool, next_patch(&walk, tool, i, is_inside), has_doubt) &
            all_ints(1 << i);
        farthest = least(farthest, held[i]);
    }
    set_farthest(visible, block, farthest);
    return tied;
}

typedef struct block_sets {
    uint64_t open;   /* no edge has them wholly outside it, and their contents do not hide it */
    uint64_t inside; /* every edge has them wholly inside it */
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

typedef struct tie_list {
    ints of_block[BLOCK_ROWS * BLOCK_ROWS];
    uint64_t blocks;
} tie_list;

INLINE void note_ties(tie_list *ties, size_t block, ints tied) {
    ties->of_block[block] = tied;
    ties->blocks |= (uint64_t)(lane_bits(ints_above(tied, all_ints(0))) != 0) << block;
}

INLINE void fill_blocks(tile *work, const brush *tool, block_sets sets, bool has_doubt,
                        tie_list *ties) {
    ties->blocks = 0;
    EACH_BIT(block, sets.open & sets.inside)
    note_ties(ties, block, fill_block(work, tool, block, true, has_doubt));
    EACH_BIT(block, sets.open & ~sets.inside)
    note_ties(ties, block, fill_block(work, tool, block, false, has_doubt));
}

void fill_large(tile *work, const batch *triangles, size_t lane, bool is_plain) {
    const lane_box in = box_of_lane(triangles, lane);
    const brush tool = brush_for(triangles, lane);
    block_sets sets = sort_blocks(work, &tool, in.top, in.bottom);
    sets.open &= in.blocks;
    work->visible.blocks |= sets.open;
    work->visible.stale &= ~sets.open;
    tie_list ties;
    if (!is_plain) {
        fill_with_care(work, triangles, lane, sets.open);
    } else if (triangles->has_doubt) {
        fill_blocks(work, &tool, sets, true, &ties);
        if (ties.blocks)
            settle_blocks(work, triangles, lane, ties.blocks);
    } else {
        fill_blocks(work, &tool, sets, false, &ties);
        EACH_BIT(block, ties.blocks)
        settle_exact(work, triangles->ids[lane], block, &ties.of_block[block]);
    }
}
