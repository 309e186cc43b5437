/* Items are sorted along a Morton curve, and cut into groups where it leaves a cell. */
#include "pixels/meshes/grouping.h"

#include "base/context.h"
#include "base/morton.h"
#include "base/parallel.h"

enum { GRAIN = 1 << 11, FETCHED_RUN = 1 << 13 };

typedef struct sorter {
    burin_context *context;
    item_boxes *boxes_of;
    const void *source;
    grouping *groups;
} sorter;

typedef struct key_job {
    const sorter *owner;
    keyed *items;
    vec3 low;
    double cells_per_unit;
    double large; /* an item longer than this would swell the box of a group of small ones */
} key_job;

static void set_keys(const key_job *keys, const box *boxes, keyed *items, size_t count) {
    quad cells[GROUP_CAPACITY] = {{0}};
    for (size_t i = 0; i < count; i++) {
        vec3 cell = vec3_scale(vec3_sub(box_centre(boxes[i]), keys->low), keys->cells_per_unit);
        double length = vec3_largest(vec3_sub(boxes[i].high, boxes[i].low));
        uint32_t smallness = (uint32_t)(length < keys->large) + (length < 4 * keys->large);
        cells[i] = (quad){(float)cell.x, (float)cell.y, (float)cell.z, 0};
        items[i].key = smallness << MORTON_BITS;
    }
    for (size_t first = 0; first < count; first += 4) {
        quad_transpose(&cells[first]);
        const quad_mask codes = morton_codes(&cells[first]);
        for (size_t i = first; i < first + 4 && i < count; i++)
            items[i].key |= (uint32_t)codes[i - first];
    }
}

static burin_status make_keys(void *job, chunk part) {
    const key_job keys = *(const key_job *)job;
    box boxes[GROUP_CAPACITY];
    for (size_t first = part.begin; first < part.end; first += GROUP_CAPACITY) {
        const size_t count = part.end - first < GROUP_CAPACITY ? part.end - first : GROUP_CAPACITY;
        keys.owner->boxes_of(keys.owner->source, keys.items + first, count, boxes);
        set_keys(&keys, boxes, keys.items + first, count);
    }
    return BURIN_OK;
}

static burin_status number_items(void *items, chunk part) {
    for (size_t i = part.begin; i < part.end; i++)
        ((keyed *)items)[i].value = (uint32_t)i;
    return BURIN_OK;
}

static burin_status sort_within(const sorter *owner, keyed *items, size_t count, box bounds) {
    double side = vec3_largest(vec3_sub(bounds.high, bounds.low));
    key_job keys = {owner, items, bounds.low, side > 0 ? MORTON_CELLS / side : 0,
                    side * sqrt(GROUP_CAPACITY / (double)count)};
    TRY(parallel_for(owner->context, count, GRAIN, make_keys, &keys));
    return radix_sort(owner->context, items, count);
}

/* For items that share a cell, such as a small part on a huge floor. */
static burin_status sort_finer(const sorter *owner, keyed *items, size_t count) {
    box centres = box_empty();
    for (size_t i = 0; i < count; i++) {
        box own;
        owner->boxes_of(owner->source, &items[i], 1, &own);
        centres = box_with(centres, box_centre(own));
    }
    return sort_within(owner, items, count, centres);
}

static burin_status cut_evenly(const sorter *owner, uint32_t begin, uint32_t end) {
    while (begin < end) {
        begin = end - begin > GROUP_CAPACITY ? begin + GROUP_CAPACITY : end;
        TRY(ARRAY_PUSH(owner->context, &owner->groups->ends, begin));
    }
    return BURIN_OK;
}

/* Searching a run waits for memory at each step, unless it is all fetched first. */
__attribute__((always_inline)) static inline void fetch_short_run(const keyed *order,
                                                                  uint32_t begin, uint32_t end) {
    for (uint32_t i = begin; end - begin <= FETCHED_RUN && i < end; i += 8)
        __builtin_prefetch(&order[i]);
}

static burin_status cut(const sorter *owner, uint32_t begin, uint32_t end) {
    keyed *order = owner->groups->order;
    bool fits = end - begin <= GROUP_CAPACITY;
    if (!fits && order[begin].key == order[end - 1].key)
        TRY(sort_finer(owner, order + begin, end - begin));
    if (fits || order[begin].key == order[end - 1].key)
        return cut_evenly(owner, begin, end);
    uint32_t middle = begin + morton_cut(order + begin, end - begin);
    if (end - begin > FETCHED_RUN)
        fetch_short_run(order, begin, middle);
    TRY(cut(owner, begin, middle));
    if (end - begin > FETCHED_RUN)
        fetch_short_run(order, middle, end);
    return cut(owner, middle, end);
}

burin_status group_items(burin_context *context, item_boxes *boxes_of, const void *source,
                         uint32_t count, box bounds, grouping *groups) {
    const sorter owner = {context, boxes_of, source, groups};
    TRY(ALLOCATE(context, groups->order, count));
    TRY(parallel_for(context, count, 128 * GRAIN, number_items, groups->order));
    TRY(sort_within(&owner, groups->order, count, bounds));
    return cut(&owner, 0, count);
}

void grouping_free(grouping *groups) {
    memory_free(groups->order);
    ARRAY_FREE(&groups->ends);
}
