#include "read/assimp/gltf.h"

#include "read/assimp/gltf_file.h"

#define HONOURED_EXTENSIONS                                                                        \
    "KHR_draco_mesh_compression KHR_texture_transform KHR_materials_pbrSpecularGlossiness "        \
    "KHR_mesh_quantization EXT_mesh_gpu_instancing EXT_texture_webp KHR_binary_glTF"

static burin_status warn_of_extensions(const gltf *file, const char *list, json_t *told) {
    const json_t *names = member(file->root, list);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || member(told, name) || text_is_among(span_of(name), HONOURED_EXTENSIONS))
            continue;
        source_warn(&file->model->file, NULL,
                    "the extension %s is not honoured, so the picture may differ", name);
        TRY(json_status(json_object_set_new(told, name, json_true())));
    }
    return BURIN_OK;
}

static burin_status check_extensions(const gltf *file) {
    const json_t *required = member(file->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++)
        if (span_find(text_in(json_array_get(required, i)), "_meshopt_compression"))
            return REFUSE(&file->model->file, BURIN_ERROR_UNSUPPORTED,
                          "meshopt compression is not read; export it without");
    json_t *told = json_object();
    burin_status status = warn_of_extensions(file, "extensionsUsed", told);
    if (status == BURIN_OK)
        status = warn_of_extensions(file, "extensionsRequired", told);
    json_decref(told);
    return status;
}

/* A file need not say which of its scenes to show, but Assimp must be told. */
static burin_status choose_scene(gltf *file) {
    if (member(file->root, "scene") || json_array_size(member(file->root, "scenes")) == 0)
        return BURIN_OK;
    file->has_changed = true;
    return json_status(json_object_set_new(file->root, "scene", json_integer(0)));
}

/* Assimp hands over any image's bytes, but looks for them only in a texture's own "source". */
static burin_status promote_webp(gltf *file) {
    const json_t *textures = member(file->root, "textures");
    for (size_t i = 0; i < json_array_size(textures); i++) {
        json_t *texture = json_array_get(textures, i);
        json_t *webp = member(member(member(texture, "extensions"), "EXT_texture_webp"), "source");
        if (!webp || member(texture, "source"))
            continue;
        TRY(json_status(json_object_set(texture, "source", webp)));
        file->has_changed = true;
    }
    return BURIN_OK;
}

static burin_status prepare(gltf *file, double *triangles) {
    TRY(gltf_open(file));
    TRY(check_extensions(file));
    TRY(choose_scene(file));
    TRY(gltf_make_floats(file));
    TRY(gltf_spell_out_instances(file));
    TRY(gltf_measure(file, triangles));
    TRY(promote_webp(file));
    return file->has_changed ? gltf_rewrite(file) : BURIN_OK;
}

burin_status gltf_prepare(reader *model, byte_array *floats, double *triangles) {
    gltf file = {.model = model, .floats = floats};
    burin_status status = prepare(&file, triangles);
    gltf_close(&file);
    return status;
}
