#include "pixels/bvh.h"

#include "base/context.h"
#include "base/parallel.h"
#include "pixels/tolerances.h"

box bvh_node_fill(bvh_node *node, const box *boxes, size_t count) {
    box all = box_empty();
    *node = (bvh_node){.lanes = 0};
    for (size_t lane = 0; lane < count; lane++) {
        if (box_is_empty(boxes[lane]))
            continue;
        vec3 centre = box_centre(boxes[lane]), half = vec3_sub(boxes[lane].high, centre);
        double padding = BOX_PADDING * vec3_largest(vec3_add(vec3_abs(centre), half));
        triple_set(&node->centre, lane, centre);
        triple_set(&node->half, lane, vec3_add(half, (vec3){padding, padding, padding}));
        node->lanes |= 1U << lane;
        all = box_union(all, boxes[lane]);
    }
    return all;
}

burin_status bvh_build(burin_context *context, bvh *tree, box *boxes, size_t count) {
    tree->nodes.count = 0;
    tree->levels = 0;
    while (count > 0) {
        size_t start = tree->nodes.count, nodes = chunk_count(count, LANES);
        TRY(ARRAY_RESERVE(context, &tree->nodes, start + nodes));
        for (size_t n = 0; n < nodes; n++)
            boxes[n] = bvh_node_fill(&tree->nodes.items[start + n], &boxes[n * LANES],
                                     n + 1 < nodes ? LANES : count - n * LANES);
        tree->nodes.count += nodes;
        tree->level_starts[tree->levels++] = start;
        count = nodes > 1 ? nodes : 0;
    }
    return BURIN_OK;
}
