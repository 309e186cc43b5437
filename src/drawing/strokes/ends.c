/* Joints are hashed by a grid of twice the reach, so an end need look in four cells. An end moves
 * to a joint and never the reverse, so errors do not add up along a chain of close points. */
#include "drawing/strokes/ends.h"

#include "base/context.h"

#include <string.h>

typedef struct joint_table {
    const segment2 *segments;
    double reach;
    bool alike;
    uint32_t *slots; /* ends that are joints */
    size_t mask;
} joint_table;

static uint64_t cell_of(const joint_table *table, double place) {
    return (uint64_t)(int64_t)floor(place / (2 * table->reach));
}

static size_t first_slot(const joint_table *table, uint64_t column, uint64_t row) {
    return (column * 0x9E3779B97F4A7C15U + row * 0xC2B2AE3D27D4EB4FU) >> 32 & table->mask;
}

static bool may_meet(const joint_table *table, size_t end, size_t other) {
    const segment2 *ours = &table->segments[end / 2], *theirs = &table->segments[other / 2];
    return !table->alike || (ours->layer == theirs->layer && ours->object == theirs->object);
}

static uint32_t nearest_joint(const joint_table *table, uint32_t end) {
    vec2 place = end_place(table->segments, end);
    uint32_t nearest = end;
    double least = table->reach * table->reach;
    uint64_t column = cell_of(table, place.x - table->reach);
    uint64_t row = cell_of(table, place.y - table->reach);
    for (uint64_t cell = 0; cell < 4 && least > 0; cell++) {
        size_t slot = first_slot(table, column + cell % 2, row + cell / 2);
        for (; table->slots[slot] != BURIN_NONE; slot = (slot + 1) & table->mask) {
            vec2 gap = vec2_sub(end_place(table->segments, table->slots[slot]), place);
            if (vec2_dot(gap, gap) <= least && may_meet(table, end, table->slots[slot])) {
                least = vec2_dot(gap, gap);
                nearest = table->slots[slot];
            }
        }
    }
    return nearest;
}

static void add_joint(const joint_table *table, uint32_t end) {
    vec2 place = end_place(table->segments, end);
    size_t slot = first_slot(table, cell_of(table, place.x), cell_of(table, place.y));
    while (table->slots[slot] != BURIN_NONE)
        slot = (slot + 1) & table->mask;
    table->slots[slot] = end;
}

burin_status find_joints(burin_context *context, const segment2_array *segments, double reach,
                         bool alike, uint32_t **joints) {
    size_t ends = 2 * segments->count, slots = 16;
    while (slots < 2 * ends)
        slots *= 2;
    joint_table table = {segments->items, reach, alike, NULL, slots - 1};
    TRY(ALLOCATE(context, *joints, ends));
    TRY(ALLOCATE(context, table.slots, slots));
    memset(table.slots, 0xff, slots * sizeof *table.slots);
    for (uint32_t end = 0; end < ends; end++) {
        (*joints)[end] = nearest_joint(&table, end);
        if ((*joints)[end] == end)
            add_joint(&table, end);
    }
    memory_free(table.slots);
    return BURIN_OK;
}
