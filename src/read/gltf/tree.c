#include "read/gltf/tree.h"

#include "read/gltf/primitive.h"
#include "read/gltf/transforms.h"

typedef struct measured {
    tree_size size; /* no nodes until it is known */
    bool is_being_measured;
} measured;

typedef struct measures {
    gltf *file;
    measured *nodes, *meshes;
} measures;

static burin_status measure_mesh(measures *known, const json_t *node, tree_size *size) {
    gltf_entry *mesh;
    gltf_instances instances;
    TRY(gltf_find(known->file, GLTF_MESHES, member(node, "mesh"), &mesh));
    TRY(gltf_find_instances(known->file, node, &instances));
    tree_size *once = &known->meshes[mesh->index].size;
    const json_t *primitives = member(mesh->json, "primitives");
    for (size_t i = 0; once->nodes == 0 && i < json_array_size(primitives); i++)
        once->triangles += gltf_count_triangles(known->file, json_array_get(primitives, i));
    once->nodes = greater((double)json_array_size(primitives), 1);
    double copies = greater((double)instances.count, 1);
    size->triangles += copies * once->triangles;
    size->nodes += copies * once->nodes;
    return BURIN_OK;
}

/* Some files give a node several parents, so each is measured once. */
static burin_status measure_node(measures *known, size_t index, uint32_t depth, tree_size *parent) {
    const gltf *file = known->file;
    const json_t *json = file->lists[GLTF_NODES].items[index].json;
    measured *node = &known->nodes[index];
    if (node->is_being_measured)
        return GLTF_DAMAGED(file, "node %zu contains itself", index);
    TRY(reader_check_depth(file->model, depth));
    if (node->size.nodes == 0) {
        *node = (measured){{.nodes = 1, .depth = 1}, true};
        if (member(json, "mesh"))
            TRY(measure_mesh(known, json, &node->size));
        const json_t *children = member(json, "children");
        for (size_t i = 0; i < json_array_size(children); i++) {
            gltf_entry *child;
            TRY(gltf_find(file, GLTF_NODES, json_array_get(children, i), &child));
            TRY(measure_node(known, child->index, depth + 1, &node->size));
        }
        node->is_being_measured = false;
    }
    tree_size_add(parent, node->size);
    return BURIN_OK;
}

static burin_status measure_roots(measures *known, const index_array *roots) {
    const gltf *file = known->file;
    TRY(ALLOCATE_ZEROED(file->context, known->nodes, file->lists[GLTF_NODES].count));
    TRY(ALLOCATE_ZEROED(file->context, known->meshes, file->lists[GLTF_MESHES].count));
    tree_size total = {0};
    for (size_t i = 0; i < roots->count; i++)
        TRY(measure_node(known, roots->items[i], 1, &total));
    return reader_check_tree(file->model, total);
}

static size_t promised_instances(const gltf *file, const json_t *node) {
    json_t *attributes = member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    size_t first = whole_number(json_object_iter_value(json_object_iter(attributes)));
    if (!member(node, "mesh") || first >= file->lists[GLTF_ACCESSORS].count)
        return 0;
    return whole_number(member(file->lists[GLTF_ACCESSORS].items[first].json, "count"));
}

static burin_status link_nodes(gltf_tree *tree) {
    const gltf *file = tree->file;
    size_t count = file->lists[GLTF_NODES].count, next_instance = count;
    TRY(ALLOCATE(file->context, tree->parents, count));
    TRY(ALLOCATE(file->context, tree->first_instances, count));
    memset(tree->parents, 0xff, count * sizeof *tree->parents);
    for (size_t node = 0; node < count; node++) {
        const json_t *json = file->lists[GLTF_NODES].items[node].json;
        const json_t *children = member(json, "children");
        for (size_t i = 0; i < json_array_size(children); i++)
            if (whole_number(json_array_get(children, i)) < count)
                tree->parents[whole_number(json_array_get(children, i))] = (uint32_t)node;
        tree->first_instances[node] = (uint32_t)next_instance;
        next_instance += promised_instances(file, json);
    }
    return BURIN_OK;
}

/* A file need not say which of its scenes to show. One with no scene shows all its nodes. */
static burin_status find_roots(gltf_tree *tree) {
    const gltf *file = tree->file;
    if (file->lists[GLTF_SCENES].count == 0) {
        for (uint32_t node = 0; node < file->lists[GLTF_NODES].count; node++)
            if (tree->parents[node] == BURIN_NONE)
                TRY(ARRAY_PUSH(file->context, &tree->roots, node));
        return BURIN_OK;
    }
    const json_t *scene;
    TRY(gltf_find_json(file, GLTF_SCENES, member(file->root, "scene"), &scene));
    const json_t *numbers = member(scene ? scene : file->lists[GLTF_SCENES].items->json, "nodes");
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        gltf_entry *node;
        TRY(gltf_find(file, GLTF_NODES, json_array_get(numbers, i), &node));
        TRY(ARRAY_PUSH(file->context, &tree->roots, (uint32_t)node->index));
    }
    return BURIN_OK;
}

burin_status gltf_tree_make(gltf_tree *tree) {
    TRY(link_nodes(tree));
    TRY(find_roots(tree));
    measures known = {.file = tree->file};
    burin_status status = measure_roots(&known, &tree->roots);
    memory_free(known.nodes);
    memory_free(known.meshes);
    return status;
}

void gltf_tree_free(gltf_tree *tree) {
    ARRAY_FREE(&tree->roots);
    memory_free(tree->parents);
    memory_free(tree->first_instances);
}
