/* Normals, texture coordinates and colours go to the corners, whatever rate they came at. */
#include "base/color.h"
#include "base/context.h"
#include "base/memory.h"
#include "base/options.h"
#include "base/parallel.h"
#include "scene/meshes/mesh_data.h"
#include "scene/meshes/strided.h"

#include <float.h>

enum { GRAIN = 1 << 15 };

static const burin_material material_defaults = {.size = sizeof material_defaults,
                                                 .color = {255, 255, 255, 255},
                                                 .alpha_cutoff = 0.5,
                                                 .roughness = 1,
                                                 .emission = {0, 0, 0, 255},
                                                 .emission_strength = 1};
DEFINE_DEFAULTS(burin_material, material_defaults)

typedef struct attribute_job {
    burin_mesh_data data;
    const uint32_t *source_corners;
    burin_mesh *mesh;
} attribute_job;

/* BURIN_NONE if the corner has no value. */
static size_t value_index(const attribute_job *job, const burin_attribute *attribute,
                          size_t corner) {
    size_t element = job->source_corners ? job->source_corners[corner] : corner;
    if (attribute->rate == BURIN_PER_POINT)
        element = data_corner_point(&job->data, element);
    else if (attribute->rate == BURIN_PER_FACE)
        element = mesh_source_face(job->mesh, (uint32_t)(corner / 3));
    return attribute->indices ? attribute->indices[element] : element;
}

static float finite_float(double value) { return fabs(value) <= FLT_MAX ? (float)value : 0; }

static void copy_normal(const burin_array *values, size_t index, float normal[3]) {
    vec3 unit = index == BURIN_NONE ? (vec3){0, 0, 0} : vec3_unit(strided_vec3(values, index));
    for (int axis = 0; axis < 3; axis++)
        normal[axis] = finite_float(vec3_axis(unit, axis));
}

static void copy_uv(const burin_array *values, size_t index, float uv[2]) {
    for (size_t axis = 0; axis < 2; axis++)
        uv[axis] = index == BURIN_NONE ? 0 : finite_float(strided_value(values, index, axis));
}

static burin_color color_at(const burin_array *values, size_t index) {
    uint8_t channels[4] = {255, 255, 255, 255};
    for (size_t k = 0; k < 4 && index != BURIN_NONE; k++) {
        double value = strided_value(values, index, k);
        channels[k] = values->type == BURIN_UINT8 ? (uint8_t)value : byte_from_unit(value);
    }
    return (burin_color){channels[0], channels[1], channels[2], channels[3]};
}

static burin_status copy_triangles(void *argument, chunk part) {
    const attribute_job *job = argument;
    const burin_mesh_data *data = &job->data;
    burin_mesh *mesh = job->mesh;
    for (size_t c = 3 * part.begin; mesh->normals && c < 3 * part.end; c++)
        copy_normal(&data->normals.values, value_index(job, &data->normals, c), mesh->normals[c]);
    for (size_t c = 3 * part.begin; mesh->uvs && c < 3 * part.end; c++)
        copy_uv(&data->uvs.values, value_index(job, &data->uvs, c), mesh->uvs[c]);
    for (size_t c = 3 * part.begin; mesh->colors && c < 3 * part.end; c++)
        mesh->colors[c] = color_at(&data->colors.values, value_index(job, &data->colors, c));
    for (size_t t = part.begin; mesh->triangle_materials && t < part.end; t++)
        mesh->triangle_materials[t] = data->face_materials[mesh_source_face(mesh, (uint32_t)t)];
    return BURIN_OK;
}

static burin_status check_material(burin_context *context, const burin_material *material,
                                   size_t number) {
    if ((unsigned)material->alpha > BURIN_ALPHA_BLEND || isnan(material->alpha_cutoff) ||
        (unsigned)material->wrap_u > BURIN_WRAP_MIRROR ||
        (unsigned)material->wrap_v > BURIN_WRAP_MIRROR ||
        (unsigned)material->mag_filter > BURIN_FILTER_NEAREST)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "material %zu has an unknown alpha mode, cutoff, wrap mode or filter", number);
    if (!(material->roughness >= 0 && material->roughness <= 1 && material->metalness >= 0 &&
          material->metalness <= 1))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "material %zu needs a roughness and a metalness from 0 to 1", number);
    if (!(material->emission_strength >= 0))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "material %zu needs an emission strength of 0 or more", number);
    return BURIN_OK;
}

/* The caller's array is laid out by the size that it was compiled with. */
static burin_status copy_materials(burin_context *context, const burin_mesh_data *data,
                                   burin_mesh *mesh) {
    TRY(ALLOCATE(context, mesh->materials, data->material_count));
    for (size_t i = 0; i < data->material_count; i++) {
        burin_material material = material_defaults;
        TRY(options_read(context, &material,
                         (const char *)data->materials + i * data->materials->size,
                         "burin_material"));
        TRY(check_material(context, &material, i));
        for (texture_role role = 0; role < TEXTURE_ROLES; role++)
            texture_retain(material_texture(&material, role));
        mesh->materials[mesh->material_count++] = material;
    }
    return BURIN_OK;
}

burin_status mesh_copy_attributes(burin_context *context, const burin_mesh_data *data,
                                  const uint32_t *source_corners, burin_mesh *mesh) {
    attribute_job job = {*data, source_corners, mesh};
    job.data.normals.values = strided(data->normals.values, 3);
    job.data.uvs.values = strided(data->uvs.values, 2);
    job.data.colors.values = strided(data->colors.values, 4);

    size_t corners = 3 * (size_t)mesh->triangle_count;
    if (data->normals.values.data)
        TRY(ALLOCATE(context, mesh->normals, corners));
    if (data->uvs.values.data)
        TRY(ALLOCATE(context, mesh->uvs, corners));
    if (data->colors.values.data)
        TRY(ALLOCATE(context, mesh->colors, corners));
    if (data->face_materials)
        TRY(ALLOCATE(context, mesh->triangle_materials, mesh->triangle_count));
    if (data->material_count > 0)
        TRY(copy_materials(context, data, mesh));
    return parallel_for(context, mesh->triangle_count, GRAIN, copy_triangles, &job);
}
