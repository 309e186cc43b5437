/* Accessors for a primitive that Draco has decoded. Its counts are the true ones, whatever the JSON
 * says. */
#include "read/gltf/draco.h"

#include "read/gltf/draco/decoded.h"

static const json_t *accessor_json(const gltf *file, const json_t *number) {
    size_t index = whole_number(number);
    return index < file->lists[GLTF_ACCESSORS].count ? file->lists[GLTF_ACCESSORS].items[index].json
                                                     : NULL;
}

const json_t *gltf_draco_settings(const gltf *file, const json_t *primitive) {
    static const char name[] = "KHR_draco_mesh_compression";
    const json_t *settings = extension(primitive, name);
    const json_t *points = accessor_json(file, member(member(primitive, "attributes"), "POSITION"));
    return settings && member(points, "bufferView") && !gltf_requires(file, name) ? NULL : settings;
}

static bool take(span *rest, void *value, size_t size) {
    if (!rest->at || span_size(*rest) < size)
        return false;
    memcpy(value, rest->at, size);
    rest->at += size;
    return true;
}

/* Leaves `rest` at the first attribute. */
static bool take_indices(span *rest, draco_header *header, gltf_accessor *indices) {
    if (!take(rest, header, sizeof *header) ||
        span_size(*rest) / sizeof(uint32_t[3]) < header->triangle_count)
        return false;
    *indices = (gltf_accessor){
        rest->at, 3 * (size_t)header->triangle_count, sizeof(uint32_t), 1, GLTF_UINT32, 0};
    rest->at += indices->count * indices->stride;
    return true;
}

burin_status gltf_decode_draco(gltf_primitive *primitive) {
    gltf *file = primitive->file;
    const json_t *settings = gltf_draco_settings(file, primitive->json);
    if (!settings)
        return BURIN_OK;
    gltf_entry *view;
    TRY(gltf_find(file, GLTF_VIEWS, member(settings, "bufferView"), &view));
    if (!view->draco.at)
        TRY(gltf_decode_draco_views(file));
    primitive->draco = view->draco;
    return gltf_draco_indices(primitive, &(gltf_accessor){0})
               ? BURIN_OK
               : GLTF_DAMAGED(file, "the Draco data in buffer view %zu is damaged", view->index);
}

bool gltf_draco_indices(const gltf_primitive *primitive, gltf_accessor *indices) {
    span rest = primitive->draco;
    return take_indices(&rest, &(draco_header){0}, indices);
}

burin_status gltf_draco_attribute(const gltf_primitive *primitive, const char *name,
                                  gltf_accessor *found) {
    const gltf *file = primitive->file;
    *found = (gltf_accessor){0};
    const json_t *id =
        member(member(gltf_draco_settings(file, primitive->json), "attributes"), name);
    span rest = primitive->draco;
    draco_header header;
    if (!id || !take_indices(&rest, &header, &(gltf_accessor){0}))
        return BURIN_OK;
    const json_t *json = accessor_json(file, member(member(primitive->json, "attributes"), name));
    for (draco_attribute next; take(&rest, &next, sizeof next);) {
        size_t stride = next.width * sizeof(float);
        if (stride == 0 || span_size(rest) / stride < header.point_count)
            break;
        if (next.id == whole_number(id)) {
            *found = (gltf_accessor){rest.at,    header.point_count,
                                     stride,     next.width,
                                     GLTF_FLOAT, next.is_integer ? gltf_full_scale(json) : 0};
            return BURIN_OK;
        }
        rest.at += stride * header.point_count;
    }
    return GLTF_DAMAGED(file, "a primitive's Draco data lacks its %s", name);
}
