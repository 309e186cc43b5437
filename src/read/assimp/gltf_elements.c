/* The numbers that an accessor stands for. */
#include "read/assets.h"
#include "read/assimp/gltf_file.h"
#include "read/bytes.h"

enum { CHUNK_HEADER_BYTES = 8 };

/* Padding, and anything else that is no digit, is passed over. */
static burin_status decode_base64(span text, source *buffer) {
    static const char digits[64] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    byte_array bytes = {0};
    TRY(ARRAY_RESERVE(buffer->context, &bytes, span_size(text)));
    uint32_t bits = 0, held = 0;
    for (const char *c = text.at; c < text.end; c++) {
        const char *digit = memchr(digits, *c, sizeof digits);
        if (!digit)
            continue;
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= CHAR_BIT)
            bytes.items[bytes.count++] = (char)(bits >> (held -= CHAR_BIT));
    }
    return source_adopt_if(buffer, &bytes, BURIN_OK);
}

static burin_status load_buffer(const gltf *file, span uri, source *buffer) {
    if (span_is_empty(uri)) {
        span chunk = file->is_binary ? file->binary_chunks : uri;
        buffer->bytes = (span){span_head(chunk, CHUNK_HEADER_BYTES).end, chunk.end};
        return BURIN_OK;
    }
    if (span_starts(uri, "data:")) {
        (void)text_take_line(&uri, ',');
        return decode_base64(uri, buffer);
    }
    asset found;
    asset_find(file->model, NULL, uri, &found);
    if (!found.problem)
        TRY(asset_load(file->model, &found, buffer));
    if (found.problem)
        return DAMAGED(&file->model->file, NULL, "the file \"%.*s\" %s", QUOTE(uri), found.problem);
    return BURIN_OK;
}

/* 0 for a type that no attribute has. */
static size_t component_size(size_t component) {
    if (component == GLTF_FLOAT)
        return sizeof(float);
    return component < GLTF_INT8 || component > GLTF_UINT16 ? 0 : component < GLTF_INT16 ? 1 : 2;
}

static size_t width_of(span type) {
    return text_is(type, "VEC2") ? 2 : text_is(type, "VEC3") ? 3 : text_is(type, "VEC4") ? 4 : 0;
}

static size_t size_or(const json_t *number, size_t absent) {
    return number ? index_in(number) : absent;
}

static burin_status find_view(gltf *file, const json_t *view, span *bytes) {
    size_t number = index_in(member(view, "buffer"));
    if (number >= file->buffers.count)
        return DAMAGED(&file->model->file, NULL, "an accessor has no buffer");
    source *buffer = &file->buffers.items[number];
    if (!buffer->bytes.at) {
        span uri = text_in(member(entry(file, "buffers", member(view, "buffer")), "uri"));
        TRY(load_buffer(file, uri, buffer));
    }
    span from = {span_head(buffer->bytes, size_or(member(view, "byteOffset"), 0)).end,
                 buffer->bytes.end};
    *bytes = span_head(from, index_in(member(view, "byteLength")));
    return BURIN_OK;
}

burin_status gltf_find_elements(gltf *file, const json_t *accessor, gltf_elements *found) {
    const source *model = &file->model->file;
    if (member(accessor, "sparse"))
        return REFUSE(model, BURIN_ERROR_UNSUPPORTED,
                      "sparse accessors are not read for instances or quantized meshes");
    const json_t *view = entry(file, "bufferViews", member(accessor, "bufferView"));
    span bytes;
    TRY(find_view(file, view, &bytes));
    bytes.at = span_head(bytes, size_or(member(accessor, "byteOffset"), 0)).end;
    size_t component = index_in(member(accessor, "componentType"));
    size_t width = width_of(text_in(member(accessor, "type")));
    size_t size = width * component_size(component), count = index_in(member(accessor, "count"));
    size_t stride = size_or(member(view, "byteStride"), size);
    if (size == 0 || stride < size || count == 0 || span_size(bytes) < size ||
        count - 1 > (span_size(bytes) - size) / stride)
        return DAMAGED(model, NULL, "an accessor is of a wrong type, or runs past its buffer");
    *found = (gltf_elements){bytes.at,
                             count,
                             stride,
                             width,
                             (gltf_component)component,
                             json_is_true(member(accessor, "normalized"))};
    return BURIN_OK;
}

static double scaled(const gltf_elements *elements, double value, double largest) {
    return elements->is_normalized ? greater(value / largest, -1) : value;
}

double gltf_number(const gltf_elements *elements, size_t index, size_t place) {
    const char *at =
        elements->first + index * elements->stride + place * component_size(elements->component);
    switch (elements->component) {
    case GLTF_INT8:
        return scaled(elements, (int8_t)*at, INT8_MAX);
    case GLTF_UINT8:
        return scaled(elements, (uint8_t)*at, UINT8_MAX);
    case GLTF_INT16:
        return scaled(elements, (int16_t)load_uint16(at), INT16_MAX);
    case GLTF_UINT16:
        return scaled(elements, load_uint16(at), UINT16_MAX);
    default:
        return float_from_bits(load_uint32(at));
    }
}
