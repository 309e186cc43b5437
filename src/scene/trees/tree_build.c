/* Gives a tree its coordinates, and lists the triangles that it is to divide. */
#include "scene/trees/tree.h"

#include "base/array.h"
#include "base/context.h"
#include "base/parallel.h"
#include "scene/meshes/edges.h"
#include "scene/trees/tree_fit.h"
#include "scene/trees/tree_grow.h"
#include "scene/trees/tree_order.h"
#include "scene/trees/tree_slices.h"

enum { GRAIN = 1 << 12 };

typedef struct tree_builder {
    burin_context *context;
    const burin_mesh *mesh;
    const uint32_t *ring;
    size_t extra_slices; /* 0 for a tree of whole triangles */
    mesh_tree *tree;
    tree_items items;
    uint32_t *kept; /* by chunk */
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

static burin_status box_triangles(void *argument, chunk part) {
    const tree_builder *builder = argument;
    float_box *next = builder->items.boxes + part.begin;
    for (size_t t = part.begin; t < part.end; t++) {
        *next = float_box_tagged(tree_triangle_box(builder->tree, t), (uint32_t)t);
        next += builder->ring[3 * t] != BURIN_NONE;
    }
    builder->kept[part.number] = (uint32_t)(next - builder->items.boxes - (ptrdiff_t)part.begin);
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
            builder->items.boxes[low * GRAIN + builder->kept[low]++] =
                builder->items.boxes[high * GRAIN + --builder->kept[high]];
    }
    return (uint32_t)(low * GRAIN + builder->kept[low]);
}

static burin_status box_whole_triangles(tree_builder *builder) {
    size_t triangles = builder->mesh->triangle_count;
    TRY(ALLOCATE(builder->context, builder->items.boxes, triangles));
    TRY(ALLOCATE(builder->context, builder->kept, chunk_count(triangles, GRAIN)));
    TRY(parallel_for(builder->context, triangles, GRAIN, box_triangles, builder));
    builder->items.count = close_gaps(builder);
    return BURIN_OK;
}

static burin_status box_slices(tree_builder *builder) {
    float_box_array boxes = {0};
    burin_status status = slice_triangles(builder->context, builder->mesh, builder->ring,
                                          builder->tree, builder->extra_slices, &boxes);
    builder->items.boxes = boxes.items;
    builder->items.count = (uint32_t)boxes.count;
    return status;
}

static burin_status list_items(tree_builder *builder) {
    tree_items *items = &builder->items;
    items->are_slices = builder->extra_slices > 0;
    if (items->are_slices)
        return box_slices(builder);
    if (!builder->tree->is_flattened)
        TRY(order_if_even(builder->context, builder->mesh, builder->ring, builder->tree,
                          &items->sorted, &items->count));
    builder->tree->is_even = items->sorted != NULL;
    return items->sorted ? BURIN_OK : box_whole_triangles(builder);
}

static burin_status build(tree_builder *builder) {
    burin_context *context = builder->context;
    choose_coordinates(builder->mesh, builder->tree);
    builder->tree->corners = builder->mesh->corners;
    TRY(ALLOCATE(context, builder->tree->points, builder->mesh->point_count));
    TRY(parallel_for(context, builder->mesh->point_count, GRAIN, narrow_points, builder));
    TRY(list_items(builder));
    return tree_grow(context, builder->mesh, &builder->items, builder->tree);
}

burin_status tree_build_sliced(burin_context *context, const burin_mesh *mesh, size_t extra_slices,
                               mesh_tree *tree) {
    const mesh_edges *edges;
    TRY(mesh_get_edges(context, mesh, &edges));
    tree_builder builder = {context, mesh, edges->ring, extra_slices, .tree = tree};
    burin_status status = build(&builder);
    memory_free(builder.items.sorted);
    memory_free(builder.items.boxes);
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
