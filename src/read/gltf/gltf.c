/* glTF 2, as text or as GLB: see docs/gltf.md. */
#include "read/bytes.h"
#include "read/formats.h"
#include "read/gltf/tree.h"

#define HONOURED_EXTENSIONS                                                                        \
    "KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression "                  \
    "KHR_mesh_quantization EXT_mesh_gpu_instancing KHR_node_visibility KHR_texture_transform "     \
    "KHR_materials_emissive_strength "                                                             \
    "EXT_texture_webp KHR_materials_unlit KHR_materials_pbrSpecularGlossiness KHR_binary_glTF"

/* These change nothing in a still picture of the default materials. */
#define IDLE_EXTENSIONS                                                                            \
    "KHR_xmp KHR_xmp_json_ld KHR_materials_variants KHR_animation_pointer KHR_interactivity "      \
    "KHR_node_hoverability KHR_node_selectability "                                                \
    "EXT_structural_metadata EXT_mesh_features EXT_instance_features"

static burin_status warn_of_list(const gltf *file, const char *list, json_t *told) {
    const json_t *names = member(file->root, list);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || member(told, name) ||
            text_is_among(span_of(name), HONOURED_EXTENSIONS " " IDLE_EXTENSIONS))
            continue;
        source_warn(&file->model->file, NULL,
                    "the extension %s is not honoured, so the picture may differ", name);
        if (json_object_set_new(told, name, json_true()) != 0)
            return BURIN_ERROR_MEMORY;
    }
    return BURIN_OK;
}

static burin_status warn_of_extensions(const gltf *file) {
    json_t *told = json_object();
    burin_status status = warn_of_list(file, "extensionsUsed", told);
    if (status == BURIN_OK)
        status = warn_of_list(file, "extensionsRequired", told);
    json_decref(told);
    return status;
}

static burin_status read_scene(gltf *file) {
    const double metre = 1000;
    span version = text_in(member(member(file->root, "asset"), "version"));
    int64_t major;
    if (number_take_digits(&version, &major) && major > 2)
        return REFUSE(&file->model->file, BURIN_ERROR_UNSUPPORTED,
                      "glTF %lld is not read; export it as glTF 2", (long long)major);
    burin_scene_set_up_axis(file->model->scene, BURIN_UP_Y);
    burin_scene_set_unit(file->model->scene, metre);
    gltf_tree tree = {.file = file};
    burin_status status = gltf_tree_make(&tree);
    if (status == BURIN_OK)
        status = gltf_add_objects(&tree);
    gltf_tree_free(&tree);
    return status;
}

/* glTF 1 keeps its meshes by name, not in a list. */
static burin_status read_document(gltf *file, bool *is_version_1) {
    TRY(gltf_open(file));
    TRY(warn_of_extensions(file));
    *is_version_1 = json_is_object(member(file->root, "meshes"));
    return *is_version_1 ? BURIN_OK : read_scene(file);
}

burin_status gltf_2_read(reader *model, bool *is_version_1) {
    span bytes = model->file.bytes;
    *is_version_1 = span_starts(bytes, "glTF") && span_size(bytes) >= 2 * sizeof(uint32_t) &&
                    load_uint32(bytes.at + sizeof(uint32_t)) == 1;
    if (*is_version_1)
        return BURIN_OK;
    gltf file = {.model = model,
                 .context = model->context,
                 .draco = {.context = model->context, .name = model->file.name}};
    burin_status status = read_document(&file, is_version_1);
    gltf_close(&file);
    return status;
}

burin_status gltf_read(reader *model) {
    bool is_version_1;
    TRY(gltf_2_read(model, &is_version_1));
    if (!is_version_1)
        return BURIN_OK;
    return assimp_read(model, span_of(span_starts(model->file.bytes, "glTF") ? "glb" : "gltf"));
}
