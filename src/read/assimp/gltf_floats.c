/* Integer attributes are written out as floats in a new buffer, and their accessors point there. */
#include "read/assimp/gltf.h"
#include "read/assimp/gltf_file.h"

static burin_status append_floats(gltf *file, const gltf_elements *elements) {
    byte_array *floats = file->floats;
    size_t size = elements->count * elements->width * sizeof(float);
    TRY(reader_check_unpacked(file->model, floats->count + size));
    TRY(ARRAY_RESERVE(file->model->context, floats, floats->count + size));
    for (size_t i = 0; i < elements->count; i++)
        for (size_t place = 0; place < elements->width; place++) {
            float value = (float)gltf_number(elements, i, place);
            memcpy(floats->items + floats->count, &value, sizeof value);
            floats->count += sizeof value;
        }
    return BURIN_OK;
}

static burin_status convert(gltf *file, json_t *accessor) {
    gltf_elements elements;
    TRY(gltf_find_elements(file, accessor, &elements));
    size_t start = file->floats->count;
    TRY(append_floats(file, &elements));
    json_t *views = member(file->root, "bufferViews");
    json_t *changes = json_pack("{sI si si sb}", "bufferView", (json_int_t)json_array_size(views),
                                "byteOffset", 0, "componentType", GLTF_FLOAT, "normalized", false);
    TRY(json_status(json_object_update_new(accessor, changes)));
    return json_status(json_array_append_new(
        views,
        json_pack("{sI sI sI}", "buffer", (json_int_t)file->buffers.count, "byteOffset",
                  (json_int_t)start, "byteLength", (json_int_t)(file->floats->count - start))));
}

/* With no view, the numbers are in a Draco stream. */
static burin_status convert_primitive(gltf *file, const json_t *primitive) {
    const char *name;
    json_t *number;
    json_object_foreach(member(primitive, "attributes"), name, number) {
        json_t *accessor = entry(file, "accessors", number);
        bool is_drawn = text_is_among(span_of(name), "POSITION NORMAL") ||
                        span_starts(span_of(name), "TEXCOORD_");
        if (is_drawn && member(accessor, "bufferView") &&
            index_in(member(accessor, "componentType")) != GLTF_FLOAT)
            TRY(convert(file, accessor));
    }
    return BURIN_OK;
}

burin_status gltf_make_floats(gltf *file) {
    const json_t *meshes = member(file->root, "meshes");
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = member(json_array_get(meshes, i), "primitives");
        for (size_t j = 0; j < json_array_size(primitives); j++)
            TRY(convert_primitive(file, json_array_get(primitives, j)));
    }
    if (file->floats->count == 0)
        return BURIN_OK;
    file->has_changed = true;
    return json_status(json_array_append_new(
        member(file->root, "buffers"), json_pack("{ss sI}", "uri", GLTF_FLOATS_NAME, "byteLength",
                                                 (json_int_t)file->floats->count)));
}
