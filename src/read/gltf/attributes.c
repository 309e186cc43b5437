/* The values of a primitive's vertices, with its morph targets added. */
#include "read/gltf/draco.h"

static burin_status check_shape(const gltf_primitive *primitive, const char *name,
                                const gltf_accessor *accessor) {
    size_t least_width = span_starts(span_of(name), "TEXCOORD") ? 2 : 3;
    if (accessor->width == 0 || (accessor->width >= least_width && accessor->width <= 4 &&
                                 accessor->count >= primitive->stored_count))
        return BURIN_OK;
    return GLTF_DAMAGED(primitive->file, "a primitive's %s is of a wrong type or count", name);
}

burin_status gltf_find_attribute(const gltf_primitive *primitive, const char *name,
                                 gltf_accessor *found) {
    TRY(gltf_draco_attribute(primitive, name, found));
    if (found->width == 0)
        TRY(gltf_find_accessor(primitive->file, member(member(primitive->json, "attributes"), name),
                               found));
    return check_shape(primitive, name, found);
}

static burin_status add_target(const gltf_primitive *primitive, const char *name, size_t target,
                               size_t width, float *values) {
    gltf *file = primitive->file;
    double weight = number_or(json_array_get(primitive->pose->weights, target), 0);
    const json_t *number = member(json_array_get(member(primitive->json, "targets"), target), name);
    if (weight == 0 || !number)
        return BURIN_OK;
    gltf_accessor shifts;
    TRY(gltf_find_accessor(file, number, &shifts));
    TRY(check_shape(primitive, name, &shifts));
    /* Any number of targets can share one accessor, so only this bounds the work. */
    TRY(gltf_count_unpacked(file, file->vertices.count, width * sizeof *values));
    for (size_t i = 0; i < file->vertices.count; i++)
        for (size_t place = 0; place < width && place < shifts.width; place++)
            values[i * width + place] +=
                (float)(weight * gltf_number(&shifts, file->vertices.members[i], place));
    return BURIN_OK;
}

burin_status gltf_read_attribute(const gltf_primitive *primitive, const char *name, size_t width,
                                 float **values) {
    const subset *vertices = &primitive->file->vertices;
    gltf_accessor stored;
    TRY(gltf_find_attribute(primitive, name, &stored));
    if (stored.width == 0)
        return BURIN_OK;
    TRY(ALLOCATE(primitive->file->context, *values, vertices->count * width));
    for (size_t i = 0; i < vertices->count; i++)
        for (size_t place = 0; place < width; place++)
            (*values)[i * width + place] =
                place < stored.width ? (float)gltf_number(&stored, vertices->members[i], place) : 1;
    for (size_t target = 0; target < json_array_size(member(primitive->json, "targets")); target++)
        TRY(add_target(primitive, name, target, width, *values));
    return BURIN_OK;
}
