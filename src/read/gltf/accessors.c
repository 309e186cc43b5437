#include "read/gltf/accessors.h"

#include "read/gltf/buffers.h"

enum { MATRIX_WIDTH = 16 };

static size_t element_size(const gltf_accessor *accessor) {
    gltf_component type = accessor->component;
    return accessor->width * (type < GLTF_INT16 ? 1 : type < GLTF_INT32 ? 2 : 4);
}

/* 0 for a type that nothing in a still picture has. */
static size_t width_of(span type) {
    static const char *const vectors[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    for (size_t i = 0; i < COUNT_OF(vectors); i++)
        if (text_is(type, vectors[i]))
            return i + 1;
    return text_is(type, "MAT4") ? MATRIX_WIDTH : 0;
}

static bool read_component(const json_t *json, gltf_component *component) {
    size_t code = whole_number(member(json, "componentType"));
    *component = (gltf_component)code;
    return code >= GLTF_INT8 && code <= GLTF_FLOAT;
}

double gltf_full_scale(const json_t *accessor) {
    static const double scales[] = {INT8_MAX,  UINT8_MAX,  INT16_MAX, UINT16_MAX,
                                    INT32_MAX, UINT32_MAX, 0};
    gltf_component component;
    return json_is_true(member(accessor, "normalized")) && read_component(accessor, &component)
               ? scales[component - GLTF_INT8]
               : 0;
}

/* Points `elements` at the view and offset that `place` names. `entry` is for messages. */
static burin_status locate(gltf *file, const gltf_entry *entry, const json_t *place,
                           gltf_accessor *elements) {
    gltf_view view;
    TRY(gltf_find_view(file, member(place, "bufferView"), &view));
    span bytes = view.bytes;
    bytes.at = span_head(bytes, whole_number_or(member(place, "byteOffset"), 0)).end;
    size_t size = element_size(elements), stride = view.stride ? view.stride : size;
    if (stride == 0 || stride < size || stride == SIZE_MAX)
        return GLTF_DAMAGED(file, "accessor %zu has elements that overlap", entry->index);
    if (elements->count > 0 &&
        (span_size(bytes) < size || elements->count - 1 > (span_size(bytes) - size) / stride))
        return GLTF_DAMAGED(file, "accessor %zu runs past its buffer", entry->index);
    elements->first = bytes.at;
    elements->stride = stride;
    return BURIN_OK;
}

static burin_status substitute(gltf *file, gltf_entry *entry, const gltf_accessor *base) {
    const json_t *sparse = member(entry->json, "sparse");
    gltf_accessor values = *base, indices = {.width = 1};
    values.count = indices.count = whole_number(member(sparse, "count"));
    if (!read_component(member(sparse, "indices"), &indices.component))
        return GLTF_DAMAGED(file, "accessor %zu has sparse indices of no known type", entry->index);
    TRY(locate(file, entry, member(sparse, "indices"), &indices));
    TRY(locate(file, entry, member(sparse, "values"), &values));
    size_t size = element_size(base);
    for (size_t i = 0; i < values.count; i++) {
        uint32_t index;
        if (i >= base->count || !as_index(gltf_number(&indices, i, 0), base->count, &index))
            return GLTF_DAMAGED(file, "accessor %zu has a sparse index past its end", entry->index);
        memcpy((char *)entry->data.block + index * size, values.first + i * values.stride, size);
    }
    return BURIN_OK;
}

/* Gives the entry a packed copy of the elements, with the sparse ones in their places. */
static burin_status spell_out(gltf *file, gltf_entry *entry, const gltf_accessor *base) {
    size_t size = element_size(base);
    TRY(gltf_allocate_unpacked(file, base->count, size, &entry->data));
    for (size_t i = 0; base->first && i < base->count; i++)
        memcpy((char *)entry->data.block + i * size, base->first + i * base->stride, size);
    return member(entry->json, "sparse") ? substitute(file, entry, base) : BURIN_OK;
}

burin_status gltf_find_accessor(gltf *file, const json_t *number, gltf_accessor *found) {
    *found = (gltf_accessor){0};
    if (!number)
        return BURIN_OK;
    gltf_entry *entry;
    TRY(gltf_find(file, GLTF_ACCESSORS, number, &entry));
    const json_t *json = entry->json;
    found->count = whole_number(member(json, "count"));
    found->width = width_of(text_in(member(json, "type")));
    found->full_scale = gltf_full_scale(json);
    if (!read_component(json, &found->component) || found->width == 0 || found->count >= UINT32_MAX)
        return GLTF_DAMAGED(file, "accessor %zu has a wrong type or count", entry->index);
    if (member(json, "bufferView"))
        TRY(locate(file, entry, json, found));
    if (member(json, "bufferView") && !member(json, "sparse"))
        return BURIN_OK;
    if (!entry->is_loaded)
        TRY(spell_out(file, entry, found));
    entry->is_loaded = true;
    found->first = entry->data.bytes.at;
    found->stride = element_size(found);
    return BURIN_OK;
}
