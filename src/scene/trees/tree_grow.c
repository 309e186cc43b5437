/* From the top: the trunk a level at a time, then each branch as one task. */
#include "scene/trees/tree_grow.h"

#include "base/array.h"
#include "base/context.h"
#include "base/morton.h"
#include "base/parallel.h"
#include "scene/trees/tree_axes.h"

/* Below LAST_FREE_DEPTH runs are just halved, which bounds the depth whatever the mesh. */
enum { BRANCH_SIZE = 1024, LAST_FREE_DEPTH = TREE_MAX_DEPTH - 20 };
enum { FEWEST_TO_TURN = 256 };

typedef ARRAY(tree_node) node_array;

typedef struct trunk_node {
    tree_run whole, children[TREE_WIDTH];
    uint32_t links[TREE_WIDTH]; /* to a trunk node if the child is large, and otherwise a branch */
    int depth;
    float_box bounds;
} trunk_node;

typedef struct branch {
    tree_run whole;
    int depth;
    size_t worker;
    tree_run nodes; /* among that worker's */
    float_box bounds;
} branch;

typedef struct tree_builder {
    burin_context *context;
    const burin_mesh *mesh;
    mesh_tree *tree;
    const keyed *sorted;
    float_box *boxes;
    bool are_slices;
    atomic_bool has_turned; /* some boxes, which then serve only to divide */
    ARRAY(trunk_node) trunk;
    size_t level_start;
    ARRAY(branch) branches;
    node_array *grown; /* by worker: large blocks go back to the system, and small ones may not */
} tree_builder;

/* Gives the size of the first of two parts. */
static uint32_t split(const tree_builder *builder, tree_run run, int depth) {
    uint32_t below = 0;
    if (depth <= LAST_FREE_DEPTH)
        below = builder->sorted ? morton_cut(builder->sorted + run.first, run.count)
                                : (uint32_t)split_boxes(builder->boxes + run.first, run.count);
    return below > 0 ? below : run.count / 2;
}

/* Unused children are left empty. */
static void divide(tree_builder *builder, tree_run whole, int depth,
                   tree_run children[TREE_WIDTH]) {
    float_box *boxes = builder->boxes;
    if (boxes && whole.count >= FEWEST_TO_TURN && !builder->are_slices &&
        turn_boxes(builder->mesh, builder->tree, boxes + whole.first, whole.count))
        builder->has_turned = true;
    memset(children, 0, TREE_WIDTH * sizeof *children);
    children[0] = whole;
    for (int used = 1; used < TREE_WIDTH; used++) {
        tree_run *largest = children;
        for (tree_run *other = children + 1; other < children + used; other++)
            largest = other->count > largest->count ? other : largest;
        if (largest->count <= TREE_LEAF_SIZE)
            return;
        const uint32_t below = split(builder, *largest, depth);
        children[used] = (tree_run){largest->first + below, largest->count - below};
        largest->count = below;
    }
}

static tree_node childless_node(tree_run places) {
    quad nothing = quad_all(-1e30F);
    return (tree_node){.half = {nothing, nothing, nothing}, .places = places};
}

static void set_child(tree_node *node, int child, float_box bounds, tree_run target) {
    const float least = 1e-30F;
    quad centre = (bounds.low + bounds.high) * 0.5F, half = (bounds.high - bounds.low) * 0.5F;
    quad reach = quad_abs(centre) + half;
    half += TREE_ROUNDING * (reach[0] + reach[1] + reach[2]) + least;
    for (int axis = 0; axis < 3; axis++) {
        node->centre[axis][child] = centre[axis];
        node->half[axis][child] = half[axis];
    }
    node->first[child] = target.first;
    node->count[child] = (uint8_t)target.count;
}

static float_box make_leaf(const tree_builder *builder, tree_run leaf) {
    float_box bounds = float_box_empty();
    for (uint32_t i = leaf.first; i < leaf.first + leaf.count; i++) {
        const uint32_t triangle = builder->tree->order[i] =
            builder->sorted ? builder->sorted[i].value : float_box_tag(&builder->boxes[i]);
        bounds = float_box_union(bounds, builder->sorted || builder->has_turned
                                             ? tree_triangle_box(builder->tree, triangle)
                                             : builder->boxes[i]);
    }
    return bounds;
}

static burin_status grow(tree_builder *builder, node_array *nodes, tree_run whole, int depth,
                         float_box *bounds) {
    tree_run children[TREE_WIDTH];
    divide(builder, whole, depth, children);
    size_t own = nodes->count;
    TRY(ARRAY_PUSH(builder->context, nodes, childless_node(whole)));
    *bounds = float_box_empty();
    for (int k = 0; k < TREE_WIDTH && children[k].count > 0; k++) {
        float_box inner;
        tree_run target = children[k];
        if (target.count <= TREE_LEAF_SIZE) {
            inner = make_leaf(builder, target);
        } else {
            target = (tree_run){(uint32_t)nodes->count, 0};
            TRY(grow(builder, nodes, children[k], depth + 1, &inner));
        }
        set_child(&nodes->items[own], k, inner, target);
        *bounds = float_box_union(*bounds, inner);
    }
    return BURIN_OK;
}

static burin_status grow_branch(void *argument, chunk part) {
    tree_builder *builder = argument;
    branch *task = &builder->branches.items[part.number];
    node_array nodes = builder->grown[part.worker];
    const size_t first = nodes.count;
    burin_status status = grow(builder, &nodes, task->whole, task->depth, &task->bounds);
    builder->grown[part.worker] = nodes;
    task->worker = part.worker;
    task->nodes = (tree_run){(uint32_t)first, (uint32_t)(nodes.count - first)};
    return status;
}

static uint32_t count_nodes(tree_builder *builder, tree_run whole, int depth) {
    tree_run children[TREE_WIDTH];
    divide(builder, whole, depth, children);
    uint32_t count = 1;
    for (int k = 0; k < TREE_WIDTH; k++)
        if (children[k].count > TREE_LEAF_SIZE)
            count += count_nodes(builder, children[k], depth + 1);
    return count;
}

static burin_status measure_branch(void *argument, chunk part) {
    tree_builder *builder = argument;
    branch *task = &builder->branches.items[part.number];
    task->nodes.count = count_nodes(builder, task->whole, task->depth);
    return BURIN_OK;
}

static burin_status grow_branch_in_place(void *argument, chunk part) {
    tree_builder *builder = argument;
    const mesh_tree *tree = builder->tree;
    branch *task = &builder->branches.items[part.begin];
    const keyed *items = builder->sorted + task->whole.first;
    for (size_t i = 0; i < task->whole.count; i++) /* asking for all at once overlaps the waits */
        __builtin_prefetch(&tree->corners[3 * (size_t)items[i].value]);
    for (size_t i = 0; i < task->whole.count; i++)
        for (size_t k = 0; k < 3; k++)
            __builtin_prefetch(&tree->points[tree->corners[3 * (size_t)items[i].value + k]]);
    node_array nodes = {tree->nodes, tree->branch_starts[part.begin], tree->node_count};
    return grow(builder, &nodes, task->whole, task->depth, &task->bounds);
}

static burin_status divide_trunk_node(void *argument, chunk part) {
    tree_builder *builder = argument;
    trunk_node *node = &builder->trunk.items[builder->level_start + part.number];
    divide(builder, node->whole, node->depth, node->children);
    return BURIN_OK;
}

static burin_status add_subtree(tree_builder *builder, tree_run whole, int depth, uint32_t *link) {
    if (whole.count > BRANCH_SIZE) {
        *link = (uint32_t)builder->trunk.count;
        return ARRAY_PUSH(builder->context, &builder->trunk,
                          (trunk_node){.whole = whole, .depth = depth});
    }
    *link = (uint32_t)builder->branches.count;
    return ARRAY_PUSH(builder->context, &builder->branches,
                      (branch){.whole = whole, .depth = depth});
}

static burin_status grow_trunk(tree_builder *builder, tree_run all) {
    uint32_t link;
    TRY(add_subtree(builder, all, 0, &link));
    while (builder->level_start < builder->trunk.count) {
        size_t level_end = builder->trunk.count;
        TRY(parallel_for(builder->context, level_end - builder->level_start, 1, divide_trunk_node,
                         builder));
        for (size_t i = builder->level_start; i < level_end; i++)
            for (int k = 0; k < TREE_WIDTH; k++) {
                const trunk_node *node = &builder->trunk.items[i];
                TRY(add_subtree(builder, node->children[k], node->depth + 1, &link));
                builder->trunk.items[i].links[k] = link;
            }
        builder->level_start = level_end;
    }
    return BURIN_OK;
}

static burin_status copy_branch(void *argument, chunk part) {
    const tree_builder *builder = argument;
    const branch *task = &builder->branches.items[part.number];
    uint32_t start = builder->tree->branch_starts[part.number];
    for (size_t i = 0; i < task->nodes.count; i++) {
        tree_node *node = &builder->tree->nodes[start + i];
        *node = builder->grown[task->worker].items[task->nodes.first + i];
        for (int k = 0; k < TREE_WIDTH; k++)
            if (node->count[k] == 0)
                node->first[k] += start - (tree_has_child(node, k) ? task->nodes.first : 0);
    }
    return BURIN_OK;
}

static void finish_trunk(const tree_builder *builder) {
    for (size_t i = builder->trunk.count; i-- > 0;) {
        trunk_node *node = &builder->trunk.items[i];
        builder->tree->nodes[i] = childless_node(node->whole);
        node->bounds = float_box_empty();
        for (int k = 0; k < TREE_WIDTH; k++) {
            uint32_t link = node->links[k];
            bool in_trunk = node->children[k].count > BRANCH_SIZE;
            float_box inner =
                in_trunk ? builder->trunk.items[link].bounds : builder->branches.items[link].bounds;
            set_child(&builder->tree->nodes[i], k, inner,
                      (tree_run){in_trunk ? link : builder->tree->branch_starts[link], 0});
            node->bounds = float_box_union(node->bounds, inner);
        }
    }
}

static burin_status place_branches(tree_builder *builder) {
    mesh_tree *tree = builder->tree;
    tree->branch_count = (uint32_t)builder->branches.count;
    TRY(ALLOCATE(builder->context, tree->branch_starts, (size_t)tree->branch_count + 1));
    tree->node_count = (uint32_t)builder->trunk.count;
    for (size_t i = 0; i < tree->branch_count; i++) {
        tree->branch_starts[i] = tree->node_count;
        tree->node_count += builder->branches.items[i].nodes.count;
    }
    tree->branch_starts[tree->branch_count] = tree->node_count;
    return BURIN_OK;
}

/* Dividing sorted triangles twice costs less than keeping the nodes and moving them. */
static burin_status grow_sorted_branches(tree_builder *builder) {
    burin_context *context = builder->context;
    TRY(parallel_for(context, builder->branches.count, 1, measure_branch, builder));
    TRY(place_branches(builder));
    TRY(ALLOCATE(context, builder->tree->nodes, builder->tree->node_count));
    return parallel_for(context, builder->branches.count, 1, grow_branch_in_place, builder);
}

static burin_status grow_boxed_branches(tree_builder *builder) {
    burin_context *context = builder->context;
    mesh_tree *tree = builder->tree;
    TRY(ALLOCATE_ZEROED(context, builder->grown, worker_count(context)));
    TRY(parallel_for(context, builder->branches.count, 1, grow_branch, builder));
    TRY(place_branches(builder));
    /* The boxes are done with, and already paged in. */
    tree->nodes = memory_resize(context, builder->boxes, tree->node_count, sizeof *tree->nodes);
    if (!tree->nodes)
        return BURIN_ERROR_MEMORY;
    builder->boxes = NULL;
    return parallel_for(context, tree->branch_count, 1, copy_branch, builder);
}

static burin_status grow_all(tree_builder *builder, uint32_t count) {
    TRY(ALLOCATE(builder->context, builder->tree->order, count));
    TRY(grow_trunk(builder, (tree_run){0, count}));
    TRY((builder->sorted ? grow_sorted_branches : grow_boxed_branches)(builder));
    finish_trunk(builder);
    return BURIN_OK;
}

burin_status tree_grow(burin_context *context, const burin_mesh *mesh, tree_items *items,
                       mesh_tree *tree) {
    tree_builder builder = {context,       mesh,         tree,
                            items->sorted, items->boxes, .are_slices = items->are_slices};
    burin_status status = grow_all(&builder, items->count);
    items->boxes = builder.boxes;
    for (size_t i = 0; builder.grown && i < worker_count(context); i++)
        ARRAY_FREE(&builder.grown[i]);
    memory_free(builder.grown);
    ARRAY_FREE(&builder.branches);
    ARRAY_FREE(&builder.trunk);
    return status;
}
