/* Items are sorted along a Morton curve and cut into groups where the curve leaves a cell of its
 * octree, as in Lauterbach and others, "Fast BVH Construction on GPUs" (2009). */
#include "pixels/meshes/grouping.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/quad.h"

enum { AXIS_BITS = 10, CELLS = 1 << AXIS_BITS, GRAIN = 1 << 14 };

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

/* The bits of the cell's three numbers, in turn. */
static uint32_t morton_code(vec3 cell) {
    const quad place = {(float)cell.x, (float)cell.y, (float)cell.z, 0};
    quad_mask bits = __builtin_convertvector(
        quad_min(quad_max(place, quad_all(0)), quad_all(CELLS - 1)), quad_mask);
    bits = (bits | bits << 16) & 0x030000FF;
    bits = (bits | bits << 8) & 0x0300F00F;
    bits = (bits | bits << 4) & 0x030C30C3;
    bits = (bits | bits << 2) & 0x09249249;
    return (uint32_t)(bits[0] << 2 | bits[1] << 1 | bits[2]);
}

static uint32_t key_of(const key_job *keys, box b) {
    vec3 cell = vec3_scale(vec3_sub(box_centre(b), keys->low), keys->cells_per_unit);
    double length = vec3_largest(vec3_sub(b.high, b.low));
    uint32_t smallness = (uint32_t)(length < keys->large) + (length < 4 * keys->large);
    return smallness << 3 * AXIS_BITS | morton_code(cell);
}

static burin_status make_keys(void *job, chunk part) {
    const key_job keys = *(const key_job *)job;
    box boxes[GROUP_CAPACITY];
    for (size_t first = part.begin; first < part.end; first += GROUP_CAPACITY) {
        const size_t count = part.end - first < GROUP_CAPACITY ? part.end - first : GROUP_CAPACITY;
        keys.owner->boxes_of(keys.owner->source, keys.items + first, count, boxes);
        for (size_t i = 0; i < count; i++)
            keys.items[first + i].key = key_of(&keys, boxes[i]);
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
    key_job keys = {owner, items, bounds.low, side > 0 ? CELLS / side : 0,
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

/* The first item on the far side of the highest bit in which the keys differ. */
static uint32_t find_cut(const keyed *order, uint32_t begin, uint32_t end) {
    uint32_t bit = 0x80000000U >> __builtin_clz(order[begin].key ^ order[end - 1].key);
    while (end - begin > 1) {
        uint32_t middle = begin + (end - begin) / 2;
        *(order[middle].key & bit ? &end : &begin) = middle;
    }
    return end;
}

static burin_status cut_evenly(const sorter *owner, uint32_t begin, uint32_t end) {
    while (begin < end) {
        begin = end - begin > GROUP_CAPACITY ? begin + GROUP_CAPACITY : end;
        TRY(ARRAY_PUSH(owner->context, &owner->groups->ends, begin));
    }
    return BURIN_OK;
}

static burin_status cut(const sorter *owner, uint32_t begin, uint32_t end) {
    keyed *order = owner->groups->order;
    bool fits = end - begin <= GROUP_CAPACITY;
    if (!fits && order[begin].key == order[end - 1].key)
        TRY(sort_finer(owner, order + begin, end - begin));
    if (fits || order[begin].key == order[end - 1].key)
        return cut_evenly(owner, begin, end);
    uint32_t middle = find_cut(order, begin, end);
    TRY(cut(owner, begin, middle));
    return cut(owner, middle, end);
}

burin_status group_items(burin_context *context, item_boxes *boxes_of, const void *source,
                         uint32_t count, box bounds, grouping *groups) {
    const sorter owner = {context, boxes_of, source, groups};
    TRY(ALLOCATE(context, groups->order, count));
    TRY(parallel_for(context, count, 16 * GRAIN, number_items, groups->order));
    TRY(sort_within(&owner, groups->order, count, bounds));
    return cut(&owner, 0, count);
}

void grouping_free(grouping *groups) {
    memory_free(groups->order);
    ARRAY_FREE(&groups->ends);
}
