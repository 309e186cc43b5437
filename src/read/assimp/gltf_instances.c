/* EXT_mesh_gpu_instancing, which Assimp does not know. An instance is placed within its node, just
 * as a child is. */
#include "read/assimp/gltf_file.h"

/* What an instance takes as JSON, in nodes' worth of memory. */
enum { INSTANCE_COST = 4, QUATERNION_WIDTH = 4, PART_COUNT = 3 };

static const struct {
    const char *attribute, *property;
    size_t width;
} parts[PART_COUNT] = {{"TRANSLATION", "translation", 3},
                       {"ROTATION", "rotation", QUATERNION_WIDTH},
                       {"SCALE", "scale", 3}};

typedef struct instances {
    gltf_elements parts[PART_COUNT]; /* of no width if absent */
    size_t count;
} instances;

static burin_status find_instances(gltf *file, const json_t *attributes, instances *found) {
    for (size_t i = 0; i < PART_COUNT; i++) {
        const json_t *number = member(attributes, parts[i].attribute);
        if (!number)
            continue;
        gltf_elements *part = &found->parts[i];
        TRY(gltf_find_elements(file, entry(file, "accessors", number), part));
        if (part->width != parts[i].width || (found->count > 0 && part->count != found->count))
            return DAMAGED(&file->model->file, NULL,
                           "the instances' %s is of a wrong type or count", parts[i].attribute);
        found->count = part->count;
    }
    size_t nodes = json_array_size(member(file->root, "nodes")) + found->count;
    return reader_check_tree(file->model, (tree_size){.nodes = INSTANCE_COST * (double)nodes});
}

/* A quaternion that was rounded to bytes would otherwise scale the mesh a little. */
static burin_status fill_list(const gltf *file, const gltf_elements *part, size_t index,
                              json_t *list) {
    double square = 0;
    for (size_t place = 0; place < part->width; place++)
        square += gltf_number(part, index, place) * gltf_number(part, index, place);
    if (!isfinite(square))
        return DAMAGED(&file->model->file, NULL, "instance %zu has no finite place", index);
    double length = part->width == QUATERNION_WIDTH && square > 0 ? sqrt(square) : 1;
    for (size_t place = 0; place < part->width; place++)
        TRY(json_status(
            json_array_append_new(list, json_real(gltf_number(part, index, place) / length))));
    return BURIN_OK;
}

static burin_status add_child(gltf *file, json_t *node, const instances *found, size_t index) {
    json_t *nodes = member(file->root, "nodes");
    TRY(json_status(json_array_append_new(member(node, "children"),
                                          json_integer((json_int_t)json_array_size(nodes)))));
    json_t *child =
        json_pack("{sO sO*}", "mesh", member(node, "mesh"), "name", member(node, "name"));
    TRY(json_status(json_array_append_new(nodes, child)));
    for (size_t i = 0; i < PART_COUNT; i++) {
        if (found->parts[i].width == 0)
            continue;
        TRY(json_status(json_object_set_new(child, parts[i].property, json_array())));
        TRY(fill_list(file, &found->parts[i], index, member(child, parts[i].property)));
    }
    return context_poll(file->model->context);
}

static burin_status spell_out(gltf *file, json_t *node) {
    const json_t *extension = member(member(node, "extensions"), "EXT_mesh_gpu_instancing");
    if (!extension || !member(node, "mesh"))
        return BURIN_OK;
    instances found = {0};
    TRY(find_instances(file, member(extension, "attributes"), &found));
    if (found.count == 0)
        return BURIN_OK;
    if (!json_is_array(member(node, "children")))
        TRY(json_status(json_object_set_new(node, "children", json_array())));
    for (size_t i = 0; i < found.count; i++)
        TRY(add_child(file, node, &found, i));
    file->has_changed = true;
    return json_status(json_object_del(node, "mesh"));
}

burin_status gltf_spell_out_instances(gltf *file) {
    const json_t *nodes = member(file->root, "nodes");
    for (size_t i = 0, count = json_array_size(nodes); i < count; i++)
        TRY(spell_out(file, json_array_get(nodes, i)));
    return BURIN_OK;
}
