#include "base/context.h"
#include "scene/meshes/mesh_data.h"

/* Corners are numbered in 32 bits. */
static const size_t max_corners = INT32_MAX;

typedef struct element_counts {
    size_t by_rate[BURIN_PER_FACE + 1];
} element_counts;

static burin_status check_array(burin_context *context, const burin_array *array,
                                const char *name) {
    if ((unsigned)array->type > BURIN_UINT8 || (array->count > 0 && !array->data))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a mesh's %s have no data or no known type",
                    name);
    if (array->count > max_corners)
        return FAIL(context, BURIN_ERROR_LIMIT, "a mesh cannot have over %zu %s", max_corners,
                    name);
    return BURIN_OK;
}

/* Without indices, the values themselves must be enough. */
static burin_status check_indices(burin_context *context, const uint32_t *indices, size_t count,
                                  size_t values, bool may_be_none, const char *name) {
    if (!indices && values < count)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a mesh needs %zu %s, and has %zu", count, name,
                    values);
    for (size_t i = 0; indices && i < count; i++)
        if (indices[i] >= values && !(may_be_none && indices[i] == BURIN_NONE))
            return FAIL(context, BURIN_ERROR_ARGUMENT, "index %u is outside a mesh's %zu %s",
                        indices[i], values, name);
    return BURIN_OK;
}

static burin_status check_attribute(burin_context *context, const burin_attribute *attribute,
                                    const element_counts *counts, const char *name) {
    if (!attribute->values.data)
        return BURIN_OK;
    if ((unsigned)attribute->rate > BURIN_PER_FACE)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a mesh's %s have no known rate", name);
    TRY(check_array(context, &attribute->values, name));
    return check_indices(context, attribute->indices, counts->by_rate[attribute->rate],
                         attribute->values.count, true, name);
}

static burin_status count_corners(burin_context *context, const burin_mesh_data *data,
                                  size_t *corners, size_t *triangles) {
    bool fits = data->face_count <= max_corners / 3;
    *corners = data->face_sizes ? 0 : 3 * data->face_count;
    *triangles = data->face_sizes ? 0 : data->face_count;
    for (size_t i = 0; fits && data->face_sizes && i < data->face_count; i++) {
        size_t size = data->face_sizes[i];
        *corners += size;
        *triangles += size > 2 ? size - 2 : 0;
        fits = size <= max_corners && *corners <= max_corners && *triangles <= max_corners / 3;
    }
    return fits ? BURIN_OK
                : FAIL(context, BURIN_ERROR_LIMIT, "a mesh cannot have over %zu triangles",
                       max_corners / 3);
}

burin_status mesh_data_check(burin_context *context, const burin_mesh_data *data,
                             size_t *triangle_count) {
    size_t corners;
    TRY(count_corners(context, data, &corners, triangle_count));
    TRY(check_array(context, &data->points, "points"));
    TRY(check_indices(context, data->corners, corners, data->points.count, false, "points"));

    element_counts counts = {{data->points.count, corners, data->face_count}};
    TRY(check_attribute(context, &data->normals, &counts, "normals"));
    TRY(check_attribute(context, &data->uvs, &counts, "texture coordinates"));
    TRY(check_attribute(context, &data->colors, &counts, "colours"));

    if (data->material_count > max_corners || (data->material_count > 0 && !data->materials))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a mesh's materials are missing");
    if (data->face_materials)
        TRY(check_indices(context, data->face_materials, data->face_count, data->material_count,
                          true, "materials"));
    if (data->surface_count > max_corners || (data->surface_count > 0 && !data->surfaces))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a mesh's surfaces are missing");
    if (data->face_surfaces)
        TRY(check_indices(context, data->face_surfaces, data->face_count, data->surface_count, true,
                          "surfaces"));
    if (!(data->precision >= 0))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a mesh's precision must be 0 or more");
    return BURIN_OK;
}
