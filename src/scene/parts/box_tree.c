#include "scene/parts/box_tree.h"

#include "base/context.h"
#include "base/memory.h"
#include "base/radix_sort.h"

enum { BITS_PER_AXIS = 10 };

/* The place on a Z-order curve of a point in the unit cube. */
static uint32_t morton_code(vec3 point) {
    uint32_t code = 0;
    for (int axis = 0; axis < 3; axis++) {
        uint32_t cell =
            (uint32_t)(clamp(vec3_axis(point, axis), 0, 1) * ((1 << BITS_PER_AXIS) - 1));
        for (int bit = 0; bit < BITS_PER_AXIS; bit++)
            code |= (cell >> bit & 1) << (3 * bit + axis);
    }
    return code;
}

static burin_status sort_items(burin_context *context, item_centre *centre_of, const void *items,
                               size_t count, keyed *sorted) {
    box bounds = box_empty();
    for (size_t i = 0; i < count; i++)
        bounds = box_with(bounds, centre_of(items, i));
    double side = vec3_largest(vec3_sub(bounds.high, bounds.low));
    for (size_t i = 0; i < count; i++) {
        vec3 place = vec3_scale(vec3_sub(centre_of(items, i), bounds.low), side > 0 ? 1 / side : 0);
        sorted[i] = (keyed){morton_code(place), (uint32_t)i};
    }
    return radix_sort(context, sorted, count);
}

burin_status box_tree_create(burin_context *context, item_centre *centre_of, const void *items,
                             size_t count, box_tree *tree) {
    *tree = (box_tree){.width = 1};
    while (tree->width < count)
        tree->width *= 2;
    keyed *sorted;
    TRY(ALLOCATE(context, tree->nodes, 2 * tree->width));
    TRY(ALLOCATE(context, tree->items, count));
    TRY(ALLOCATE(context, tree->leaves, count));
    TRY(ALLOCATE(context, sorted, count));
    for (size_t node = 0; node < 2 * tree->width; node++)
        tree->nodes[node] = box_empty();
    burin_status status = sort_items(context, centre_of, items, count, sorted);
    for (uint32_t leaf = 0; leaf < count && status == BURIN_OK; leaf++) {
        tree->items[leaf] = sorted[leaf].value;
        tree->leaves[sorted[leaf].value] = leaf;
    }
    memory_free(sorted);
    return status;
}

void box_tree_free(box_tree *tree) {
    memory_free(tree->nodes);
    memory_free(tree->items);
    memory_free(tree->leaves);
    *tree = (box_tree){0};
}

void box_tree_insert(box_tree *tree, uint32_t item, box bounds) {
    for (size_t node = tree->width + tree->leaves[item]; node > 0; node /= 2)
        tree->nodes[node] = box_union(tree->nodes[node], bounds);
}

static bool boxes_meet(const box *a, const box *b) {
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y && a->low.z <= b->high.z && b->low.z <= a->high.z;
}

/* The first that is not under this one; 0 at the end. */
static size_t node_after(size_t node) {
    while (node % 2 == 1)
        node /= 2;
    return node > 0 ? node + 1 : 0;
}

bool box_search_next(box_search *search, uint32_t *item) {
    const box_tree *tree = search->tree;
    while (search->node > 0) {
        size_t node = search->node;
        bool meets = boxes_meet(&tree->nodes[node], &search->wanted);
        search->node = meets && node < tree->width ? 2 * node : node_after(node);
        if (meets && node >= tree->width) {
            *item = tree->items[node - tree->width];
            return true;
        }
    }
    return false;
}
