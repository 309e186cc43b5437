/* Fills a large triangle block by block, leaving out those that it misses or that hide it. */
#include "pixels/kernels/triangle_setup.h"

#include <stdlib.h>

/* Gives its ties, as settle_exact takes them. */
INLINE ints fill_block(tile *work, const triangle_setup *setup, size_t block, bool is_inside,
                       bool has_tolerance) {
    layer *visible = &work->visible;
    block_walk walk = walk_block(work, setup, block);
    floats farthest = all(INFINITY);
    ints tied = all_ints(0);
    floats *held = &visible->nearness[block * BLOCK_STAMPS];
    ints *ids = &visible->ids[block * BLOCK_STAMPS];
    for (size_t i = 0; i < BLOCK_STAMPS; i++) {
        tied |= fill_stamp(held + i, ids + i, setup, next_stamp(&walk, setup, i, is_inside),
                           has_tolerance) &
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

INLINE block_sets sort_blocks(const tile *work, const triangle_setup *setup, unsigned top,
                              unsigned bottom) {
    const int last = BLOCK_SIDE - 1;
    const ints lefts = LANE_NUMBERS * BLOCK_SIDE, first_y = all_ints((int)(top - top % BLOCK_SIDE));
    edge_values best, spans;
    for (int k = 0; k < 3; k++) {
        const integer_edge edge = {all_ints(setup->across[k]), all_ints(setup->down[k]),
                                   all_ints(setup->first.of[k][0])};
        best.of[k] = edge_at(&edge, lefts + (~(edge.across >> 31) & last),
                             first_y + (~(edge.down >> 31) & last));
        spans.of[k] = all_ints((abs(setup->across[k]) + abs(setup->down[k])) * last);
    }
    const floats in_columns = linear_column(
        setup->nearness, to_floats(lefts + (above(setup->nearness.x, all(0)) & last)));
    floats y = to_floats(first_y + (above(setup->nearness.y, all(0)) & last));
    block_sets sets = {0, 0};
    for (unsigned row = top / BLOCK_SIDE; row <= bottom / BLOCK_SIDE; row++, y += all(BLOCK_SIDE)) {
        const floats nearest = held_in_range(setup, linear_down(setup->nearness, in_columns, y));
        const ints open = ~outside_of(best) &
                          at_least(nearest + setup->tie_tolerance, work->visible.farthest[row]);
        edge_values worst;
        for (int k = 0; k < 3; k++) {
            worst.of[k] = best.of[k] - spans.of[k];
            best.of[k] += all_ints(setup->down[k] * BLOCK_SIDE);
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

INLINE void fill_blocks(tile *work, const triangle_setup *setup, block_sets sets,
                        bool has_tolerance, tie_list *ties) {
    ties->blocks = 0;
    EACH_BIT(block, sets.open & sets.inside)
    note_ties(ties, block, fill_block(work, setup, block, true, has_tolerance));
    EACH_BIT(block, sets.open & ~sets.inside)
    note_ties(ties, block, fill_block(work, setup, block, false, has_tolerance));
}

void fill_large(tile *work, const batch *triangles, size_t lane, bool is_plain) {
    const lane_box in = box_of_lane(triangles, lane);
    const triangle_setup setup = setup_for(triangles, lane);
    block_sets sets = sort_blocks(work, &setup, in.top, in.bottom);
    sets.open &= in.blocks;
    work->visible.blocks |= sets.open;
    work->visible.stale &= ~sets.open;
    tie_list ties;
    if (!is_plain) {
        fill_with_tests(work, triangles, lane, sets.open);
    } else if (triangles->has_tolerance) {
        fill_blocks(work, &setup, sets, true, &ties);
        if (ties.blocks)
            settle_blocks(work, triangles, lane, ties.blocks);
    } else {
        fill_blocks(work, &setup, sets, false, &ties);
        EACH_BIT(block, ties.blocks)
        settle_exact(work, triangles->ids[lane], block, &ties.of_block[block]);
    }
}
