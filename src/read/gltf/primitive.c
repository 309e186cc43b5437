#include "read/gltf/primitive.h"

#include "base/color.h"
#include "read/gltf/materials.h"

#include <stdio.h>

/* Without the set that the material asks for, the first one is the best guess. */
static burin_status read_uvs(gltf_primitive *primitive, const gltf_mapping *mapping) {
    char name[32];
    (void)snprintf(name, sizeof name, "TEXCOORD_%zu", mapping->set);
    bool has_set = member(member(primitive->json, "attributes"), name) != NULL;
    TRY(gltf_read_attribute(primitive, has_set ? name : "TEXCOORD_0", 2, &primitive->uvs));
    for (size_t i = 0; primitive->uvs && i < primitive->file->vertices.count; i++) {
        float *uv = primitive->uvs + 2 * i;
        double u = uv[0], v = uv[1];
        for (size_t axis = 0; axis < 2; axis++) {
            const double *row = mapping->rows[axis];
            uv[axis] = (float)(row[0] * u + row[1] * v + row[2]);
        }
    }
    return BURIN_OK;
}

static burin_status read_colors(gltf_primitive *primitive, bool is_opaque) {
    TRY(gltf_read_attribute(primitive, "COLOR_0", 4, &primitive->colors));
    for (size_t i = 0; primitive->colors && i < primitive->file->vertices.count; i++) {
        float *color = primitive->colors + 4 * i;
        for (size_t channel = 0; channel < 3; channel++)
            color[channel] = (float)srgb_from_linear(color[channel]);
        color[3] = is_opaque ? 1 : color[3];
    }
    return BURIN_OK;
}

static burin_status read_vertices(gltf_primitive *primitive, const gltf_material *material) {
    TRY(gltf_read_attribute(primitive, "POSITION", 3, &primitive->points));
    TRY(gltf_read_attribute(primitive, "NORMAL", 3, &primitive->normals));
    if (material->has_textures)
        TRY(read_uvs(primitive, &material->mapping));
    TRY(read_colors(primitive, material->surface.alpha == BURIN_ALPHA_OPAQUE));
    return gltf_is_skinned(primitive->json, primitive->pose) ? gltf_apply_skin(primitive)
                                                             : BURIN_OK;
}

static burin_array by_vertex(const gltf_primitive *primitive, const float *values) {
    return (burin_array){values, values ? primitive->file->vertices.count : 0, 0, BURIN_FLOAT32};
}

static burin_status build(gltf_primitive *primitive, burin_mesh **mesh) {
    gltf *file = primitive->file;
    TRY(gltf_read_triangles(primitive));
    if (primitive->triangle_count == 0)
        return BURIN_OK;
    const json_t *material_json;
    TRY(gltf_find_json(file, GLTF_MATERIALS, member(primitive->json, "material"), &material_json));
    gltf_material material;
    TRY(gltf_read_material(file, material_json, &material));
    TRY(read_vertices(primitive, &material));

    burin_mesh_data data = burin_mesh_defaults();
    data.face_count = primitive->triangle_count;
    data.corners = primitive->corners;
    data.points = by_vertex(primitive, primitive->points);
    data.normals.values = by_vertex(primitive, primitive->normals);
    data.uvs.values = by_vertex(primitive, primitive->uvs);
    data.colors.values = by_vertex(primitive, primitive->colors);
    data.materials = &material.surface;
    data.material_count = material_json != NULL;
    return reader_make_mesh(file->model, &data, mesh);
}

burin_status gltf_make_mesh(gltf *file, const json_t *json, const gltf_pose *pose,
                            burin_mesh **mesh) {
    *mesh = NULL;
    gltf_primitive primitive = {.file = file, .json = json, .pose = pose};
    burin_status status = build(&primitive, mesh);
    memory_free(primitive.corners);
    memory_free(primitive.points);
    memory_free(primitive.normals);
    memory_free(primitive.uvs);
    memory_free(primitive.colors);
    return status;
}
