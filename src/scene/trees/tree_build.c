/* Builds the tree from the top: the trunk a level at a time, then each branch as one task. */
#include "scene/trees/tree.h"

#include "base/array.h"
#include "base/context.h"
#include "base/parallel.h"
#include "scene/meshes/edges.h"
#include "scene/trees/tree_axes.h"
#include "scene/trees/tree_fit.h"
#include "scene/trees/tree_slices.h"

#include <string.h>

/* Below LAST_FREE_DEPTH runs are just halved, which bounds the depth whatever the mesh. */
enum { GRAIN = 1 << 12, BRANCH_SIZE = 1024, LAST_FREE_DEPTH = TREE_MAX_DEPTH - 20 };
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
    const uint32_t *ring;
    size_t extra_slices; /* 0 for a tree of whole triangles */
    mesh_tree *tree;
    float_box *boxes;
    atomic_bool has_turned; /* some boxes, which then serve only to divide */
    uint32_t *kept;         /* by chunk */
    ARRAY(trunk_node) trunk;
    size_t level_start;
    ARRAY(branch) branches;
    node_array *grown; /* by worker: large blocks go back to the system, and small ones may not */
} tree_builder;

static void choose_coordinates(const burin_mesh *mesh, mesh_tree *tree) {
    const uint32_t samples = 1024;
    uint32_t taken = 0;
    for (uint32_t i = 0; i < mesh->point_count; i += mesh->point_count / samples + 1)
        tree->origin = vec3_mix(tree->origin, mesh->points[i], 1.0 / ++taken);
    double diagonal = box_diagonal(mesh->bounds);
    tree->scale = diagonal > 0 ? 1 / diagonal : 1;
}

static burin_status narrow_points(void *argument, chunk part) {
    const tree_builder *builder = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        vec3 p = tree_flatten(builder->tree, tree_local(builder->tree, builder->mesh->points[i]));
        float padding = TREE_ROUNDING * (float)(fabs(p.x) + fabs(p.y) + fabs(p.z));
        builder->tree->points[i] = (quad){(float)p.x, (float)p.y, (float)p.z, padding};
    }
    return BURIN_OK;
}

static inline float_box upright_box(const mesh_tree *tree, size_t triangle) {
    float_box bounds = float_box_empty();
    for (size_t c = 3 * triangle; c < 3 * triangle + 3; c++) {
        quad corner = tree->points[tree->corners[c]];
        bounds = float_box_union(bounds, (float_box){corner, corner});
    }
    return bounds;
}

static burin_status box_triangles(void *argument, chunk part) {
    const tree_builder *builder = argument;
    float_box *next = builder->boxes + part.begin;
    for (size_t t = part.begin; t < part.end; t++) {
        *next = float_box_tagged(upright_box(builder->tree, t), (uint32_t)t);
        next += builder->ring[3 * t] != BURIN_NONE;
    }
    builder->kept[part.number] = (uint32_t)(next - builder->boxes - (ptrdiff_t)part.begin);
    return BURIN_OK;
}

/* Fills each chunk's gap with boxes from the end, and gives how many there are. */
static uint32_t close_gaps(const tree_builder *builder) {
    size_t chunks = chunk_count(builder->mesh->triangle_count, GRAIN);
    if (chunks == 0)
        return 0;
    size_t low = 0, high = chunks - 1;
    while (low < high) {
        if (builder->kept[low] == GRAIN)
            low++;
        else if (builder->kept[high] == 0)
            high--;
        else
            builder->boxes[low * GRAIN + builder->kept[low]++] =
                builder->boxes[high * GRAIN + --builder->kept[high]];
    }
    return (uint32_t)(low * GRAIN + builder->kept[low]);
}

/* Unused children are left empty. */
static void divide(tree_builder *builder, tree_run whole, int depth,
                   tree_run children[TREE_WIDTH]) {
    float_box *boxes = builder->boxes;
    if (whole.count >= FEWEST_TO_TURN && builder->extra_slices == 0 &&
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
        uint32_t below = depth > LAST_FREE_DEPTH
                             ? largest->count / 2
                             : (uint32_t)split_boxes(boxes + largest->first, largest->count);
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
        uint32_t triangle = builder->tree->order[i] = float_box_tag(&builder->boxes[i]);
        bounds = float_box_union(bounds, builder->has_turned ? upright_box(builder->tree, triangle)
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

static burin_status assemble(tree_builder *builder) {
    mesh_tree *tree = builder->tree;
    tree->branch_count = (uint32_t)builder->branches.count;
    TRY(ALLOCATE(builder->context, tree->branch_starts, (size_t)tree->branch_count + 1));
    tree->node_count = (uint32_t)builder->trunk.count;
    for (size_t i = 0; i < tree->branch_count; i++) {
        tree->branch_starts[i] = tree->node_count;
        tree->node_count += builder->branches.items[i].nodes.count;
    }
    tree->branch_starts[tree->branch_count] = tree->node_count;

    tree->nodes = (tree_node *)builder->boxes; /* done with, and already paged in */
    builder->boxes = NULL;
    tree_node *resized =
        memory_resize(builder->context, tree->nodes, tree->node_count, sizeof *resized);
    if (!resized)
        return BURIN_ERROR_MEMORY;
    tree->nodes = resized;
    finish_trunk(builder);
    return parallel_for(builder->context, tree->branch_count, 1, copy_branch, builder);
}

static burin_status box_whole_triangles(tree_builder *builder, uint32_t *count) {
    size_t triangles = builder->mesh->triangle_count;
    TRY(ALLOCATE(builder->context, builder->boxes, triangles));
    TRY(ALLOCATE(builder->context, builder->kept, chunk_count(triangles, GRAIN)));
    TRY(parallel_for(builder->context, triangles, GRAIN, box_triangles, builder));
    *count = close_gaps(builder);
    return BURIN_OK;
}

static burin_status box_slices(tree_builder *builder, uint32_t *count) {
    float_box_array boxes = {0};
    burin_status status = slice_triangles(builder->context, builder->mesh, builder->ring,
                                          builder->tree, builder->extra_slices, &boxes);
    builder->boxes = boxes.items;
    *count = (uint32_t)boxes.count;
    return status;
}

static burin_status grow_tree(tree_builder *builder) {
    burin_context *context = builder->context;
    choose_coordinates(builder->mesh, builder->tree);
    builder->tree->corners = builder->mesh->corners;
    TRY(ALLOCATE(context, builder->tree->points, builder->mesh->point_count));
    TRY(parallel_for(context, builder->mesh->point_count, GRAIN, narrow_points, builder));
    uint32_t count = 0;
    TRY((builder->extra_slices > 0 ? box_slices : box_whole_triangles)(builder, &count));
    TRY(ALLOCATE(context, builder->tree->order, count));
    TRY(grow_trunk(builder, (tree_run){0, count}));
    TRY(ALLOCATE_ZEROED(context, builder->grown, worker_count(context)));
    TRY(parallel_for(context, builder->branches.count, 1, grow_branch, builder));
    return assemble(builder);
}

burin_status tree_build_sliced(burin_context *context, const burin_mesh *mesh, size_t extra_slices,
                               mesh_tree *tree) {
    const mesh_edges *edges;
    TRY(mesh_get_edges(context, mesh, &edges));
    tree_builder builder = {context, mesh, edges->ring, extra_slices, .tree = tree};
    burin_status status = grow_tree(&builder);
    for (size_t i = 0; builder.grown && i < worker_count(context); i++)
        ARRAY_FREE(&builder.grown[i]);
    memory_free(builder.grown);
    ARRAY_FREE(&builder.branches);
    ARRAY_FREE(&builder.trunk);
    memory_free(builder.boxes);
    memory_free(builder.kept);
    return status;
}

/* With depth squashed, the tree divides the picture that the rays see. */
burin_status tree_build_along(burin_context *context, const burin_mesh *mesh, size_t extra_slices,
                              vec3 direction, mesh_tree *tree) {
    const double depth_scale = 1.0 / 64;
    tree->is_flattened = true;
    tree->flattening[0] = vec3_across(direction);
    tree->flattening[1] = vec3_cross(direction, tree->flattening[0]);
    tree->flattening[2] = vec3_scale(direction, depth_scale);
    return tree_build_sliced(context, mesh, extra_slices, tree);
}

static burin_status build_tree(burin_context *context, const void *mesh, void *tree) {
    TRY(tree_build_sliced(context, mesh, 0, tree));
    return tree_fit_slivers(context, mesh, tree);
}

void tree_clear(void *value) {
    const mesh_tree *tree = value;
    memory_free(tree->nodes);
    memory_free(tree->fitted);
    memory_free(tree->order);
    memory_free(tree->points);
    memory_free(tree->branch_starts);
}

burin_status mesh_get_tree(burin_context *context, const burin_mesh *mesh, const mesh_tree **tree) {
    static const cache_recipe recipe = {"tree", sizeof(mesh_tree), build_tree, tree_clear};
    burin_status status;
    *tree = cached_get(context, &mesh->tree, &recipe, mesh, &status);
    return status;
}
