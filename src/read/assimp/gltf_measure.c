#include "read/assimp/gltf_file.h"

enum { MODE_TRIANGLES = 4, MODE_STRIP = 5, MODE_FAN = 6 };

typedef struct measured {
    tree_size size; /* no nodes until it is known */
    bool is_being_measured;
} measured;

typedef struct scene_counts {
    const gltf *file;
    measured *nodes, *meshes;
    bool is_compressed;
} scene_counts;

static burin_status measure_primitive(scene_counts *found, const json_t *primitive,
                                      tree_size *mesh) {
    const gltf *file = found->file;
    const json_t *points =
        entry(file, "accessors", member(member(primitive, "attributes"), "POSITION"));
    const json_t *corners = entry(file, "accessors", member(primitive, "indices"));
    if (!points)
        return BURIN_OK;
    if (number_or(member(points, "componentType"), GLTF_FLOAT) != GLTF_FLOAT)
        return REFUSE(&file->model->file, BURIN_ERROR_UNSUPPORTED,
                      "integer positions under Draco compression are not read; export it without "
                      "one of them");
    if (member(member(primitive, "extensions"), "KHR_draco_mesh_compression"))
        found->is_compressed = true;
    double count = greater(number_or(member(corners ? corners : points, "count"), 0), 0);
    double mode = number_or(member(primitive, "mode"), MODE_TRIANGLES);
    if (mode == MODE_TRIANGLES)
        mesh->triangles += floor(count / 3);
    if (mode == MODE_STRIP || mode == MODE_FAN)
        mesh->triangles += greater(count - 2, 0);
    mesh->nodes++;
    return BURIN_OK;
}

static burin_status measure_meshes(scene_counts *found) {
    const gltf *file = found->file;
    const json_t *meshes = member(file->root, "meshes");
    TRY(ALLOCATE_ZEROED(file->model->context, found->meshes, json_array_size(meshes)));
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = member(json_array_get(meshes, i), "primitives");
        for (size_t j = 0; j < json_array_size(primitives); j++)
            TRY(measure_primitive(found, json_array_get(primitives, j), &found->meshes[i].size));
    }
    return BURIN_OK;
}

static burin_status measure_nodes(scene_counts *found, const json_t *numbers, uint32_t depth,
                                  tree_size *total) {
    const gltf *file = found->file;
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        const json_t *number = json_array_get(numbers, i), *json = entry(file, "nodes", number);
        if (!json)
            continue;
        measured *node = &found->nodes[index_in(number)];
        if (node->is_being_measured)
            return DAMAGED(&file->model->file, NULL, "node %zu contains itself", index_in(number));
        TRY(reader_check_depth(file->model, depth));
        if (node->size.nodes == 0) {
            if (entry(file, "meshes", member(json, "mesh")))
                node->size = found->meshes[index_in(member(json, "mesh"))].size;
            node->size.nodes++;
            node->size.depth = 1;
            node->is_being_measured = true;
            TRY(measure_nodes(found, member(json, "children"), depth + 1, &node->size));
            node->is_being_measured = false;
        }
        tree_size_add(total, node->size);
    }
    return BURIN_OK;
}

static burin_status measure_scene(scene_counts *found, tree_size *total) {
    const gltf *file = found->file;
    TRY(measure_meshes(found));
    TRY(ALLOCATE_ZEROED(file->model->context, found->nodes,
                        json_array_size(member(file->root, "nodes"))));
    const json_t *scene = entry(file, "scenes", member(file->root, "scene"));
    TRY(measure_nodes(found, member(scene, "nodes"), 1, total));
    return reader_check_tree(file->model, *total);
}

burin_status gltf_measure(const gltf *file, double *triangles) {
    scene_counts found = {.file = file};
    tree_size total = {0};
    burin_status status = measure_scene(&found, &total);
    *triangles = found.is_compressed ? 0 : total.triangles;
    memory_free(found.nodes);
    memory_free(found.meshes);
    return status;
}
