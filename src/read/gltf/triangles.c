/* A primitive's lists, strips and fans as plain triangles. */
#include "read/gltf/draco.h"

enum { MODE_TRIANGLES = 4, MODE_STRIP = 5, MODE_FAN = 6 };

static size_t mode_of(const json_t *json) {
    return whole_number_or(member(json, "mode"), MODE_TRIANGLES);
}

static size_t triangles_in(size_t mode, size_t indices) {
    if (mode == MODE_STRIP || mode == MODE_FAN)
        return indices > 2 ? indices - 2 : 0;
    return mode == MODE_TRIANGLES ? indices / 3 : 0;
}

/* 0 where that is damaged, which reading it will then report. */
static size_t promised_count(const gltf *file, const json_t *number) {
    if (whole_number(number) >= file->lists[GLTF_ACCESSORS].count)
        return 0;
    const json_t *accessor = file->lists[GLTF_ACCESSORS].items[whole_number(number)].json;
    size_t count = whole_number(member(accessor, "count"));
    return count == SIZE_MAX ? 0 : count;
}

static size_t promised_indices(const gltf *file, const json_t *json) {
    const json_t *indices = member(json, "indices");
    return promised_count(file, indices ? indices : member(member(json, "attributes"), "POSITION"));
}

double gltf_count_triangles(const gltf *file, const json_t *json) {
    return (double)triangles_in(mode_of(json), promised_indices(file, json));
}

/* Where among the indices a corner of a triangle is. */
static size_t place_of(size_t mode, size_t triangle, size_t corner) {
    if (mode == MODE_TRIANGLES)
        return 3 * triangle + corner;
    if (mode == MODE_FAN)
        return corner == 2 ? 0 : triangle + 1 + corner;
    return triangle + (triangle % 2 && corner > 0 ? 3 - corner : corner);
}

/* Primitives may share one long list of vertices, and each must cost only what it uses. */
static burin_status clear_vertices(gltf *file, size_t stored_count) {
    file->vertices.count = 0;
    if (stored_count <= file->vertex_capacity)
        return BURIN_OK;
    subset_free(&file->vertices);
    file->vertices = (subset){0};
    file->vertex_capacity += stored_count;
    return subset_init(file->context, &file->vertices, file->vertex_capacity);
}

static burin_status gather(gltf_primitive *primitive, size_t mode, const gltf_accessor *indices) {
    gltf *file = primitive->file;
    size_t count = indices->width ? indices->count : primitive->stored_count;
    primitive->triangle_count = triangles_in(mode, count);
    file->model->dropped_faces += mode == MODE_TRIANGLES && count % 3 != 0;
    TRY(reader_check_triangles(file->model, primitive->triangle_count));
    TRY(clear_vertices(file, primitive->stored_count));
    TRY(ALLOCATE(file->context, primitive->corners, 3 * primitive->triangle_count));
    for (size_t triangle = 0; triangle < primitive->triangle_count; triangle++)
        for (size_t corner = 0; corner < 3; corner++) {
            size_t place = place_of(mode, triangle, corner);
            double index = indices->width ? gltf_stored_number(indices, place, 0) : (double)place;
            uint32_t vertex;
            if (!as_index(index, primitive->stored_count, &vertex))
                return GLTF_DAMAGED(file, "a triangle names vertex %.0f of a primitive's %zu",
                                    index, primitive->stored_count);
            primitive->corners[3 * triangle + corner] = subset_place(&file->vertices, vertex);
        }
    return BURIN_OK;
}

burin_status gltf_read_triangles(gltf_primitive *primitive) {
    gltf *file = primitive->file;
    size_t mode = mode_of(primitive->json);
    if (mode > MODE_FAN)
        return GLTF_DAMAGED(file, "a primitive has no known mode");
    if (mode < MODE_TRIANGLES) {
        size_t count = promised_indices(file, primitive->json);
        file->model->skipped += mode == 1 ? count / 2 : count;
        return BURIN_OK;
    }
    TRY(gltf_decode_draco(primitive));
    gltf_accessor points, indices;
    TRY(gltf_find_attribute(primitive, "POSITION", &points));
    if (points.width == 0)
        return BURIN_OK;
    primitive->stored_count = points.count;
    if (gltf_draco_indices(primitive, &indices))
        return gather(primitive, MODE_TRIANGLES, &indices);
    TRY(gltf_find_accessor(file, member(primitive->json, "indices"), &indices));
    if (indices.width > 1)
        return GLTF_DAMAGED(file, "a primitive's indices are not single numbers");
    return gather(primitive, mode, &indices);
}
