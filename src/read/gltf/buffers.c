#include "read/gltf/buffers.h"

#include "read/assets.h"

/* Padding, and anything else that is no digit, is passed over. */
static size_t decode_base64(span text, char *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t places[UINT8_MAX + 1] = {['-'] = 63, ['_'] = 64}; /* from 1; these two as in URLs */
    for (uint8_t i = 0; digits[i]; i++)
        places[(uint8_t)digits[i]] = i + 1;
    size_t count = 0;
    uint32_t bits = 0, held = 0;
    for (const char *c = text.at; c < text.end; c++) {
        if (!places[(uint8_t)*c])
            continue;
        bits = bits << 6 | (places[(uint8_t)*c] - 1U);
        held += 6;
        if (held >= CHAR_BIT)
            bytes[count++] = (char)(bits >> (held -= CHAR_BIT));
    }
    return count;
}

burin_status gltf_decode_data_uri(const gltf *file, span uri, source *data) {
    if (!span_find(text_take_line(&uri, ','), ";base64"))
        return GLTF_DAMAGED(file, "a data URI is not in base64");
    byte_array bytes = {0};
    TRY(ARRAY_RESERVE(file->context, &bytes, span_size(uri) + 1));
    bytes.count =
        decode_base64(span_find(uri, "%") ? text_unescape(uri, bytes.items) : uri, bytes.items);
    return source_adopt_if(data, &bytes, BURIN_OK);
}

static burin_status load_buffer(const gltf *file, gltf_entry *buffer) {
    span uri = text_in(member(buffer->json, "uri"));
    if (span_starts(uri, "data:"))
        return gltf_decode_data_uri(file, uri, &buffer->data);
    if (span_is_empty(uri)) {
        if (buffer->index > 0 || !file->binary_chunk.at)
            return GLTF_DAMAGED(file, "buffer %zu has no URI and no binary chunk", buffer->index);
        buffer->data.bytes = file->binary_chunk;
        return BURIN_OK;
    }
    asset found;
    asset_find(file->model, NULL, uri, &found);
    if (!found.problem)
        TRY(asset_load(file->model, &found, &buffer->data));
    if (found.problem)
        return GLTF_DAMAGED(file, "the file \"%.*s\" %s", QUOTE(uri), found.problem);
    if (span_starts(buffer->data.bytes, "version https://git-lfs"))
        return GLTF_DAMAGED(file, "\"%.*s\" is a Git LFS pointer; fetch it with \"git lfs pull\"",
                            QUOTE(uri));
    return BURIN_OK;
}

/* `range` names a buffer, an offset and a length. */
static burin_status find_range(const gltf *file, const json_t *range, span *bytes) {
    gltf_entry *buffer;
    TRY(gltf_find(file, GLTF_BUFFERS, member(range, "buffer"), &buffer));
    if (!buffer->is_loaded)
        TRY(load_buffer(file, buffer));
    buffer->is_loaded = true;
    span rest = buffer->data.bytes;
    rest.at = span_head(rest, whole_number_or(member(range, "byteOffset"), 0)).end;
    *bytes = span_head(rest, whole_number(member(range, "byteLength")));
    return BURIN_OK;
}

/* A file that does not require the extension has the same data uncompressed too. */
static burin_status load_view(const gltf *file, gltf_entry *view) {
    const char *name = "EXT_meshopt_compression";
    if (!extension(view->json, name))
        name = "KHR_meshopt_compression";
    const json_t *settings = extension(view->json, name);
    if (settings) {
        span packed;
        TRY(find_range(file, settings, &packed));
        burin_status status = gltf_decode_meshopt(file, settings, packed, &view->data);
        if (status != BURIN_ERROR_UNSUPPORTED || gltf_requires(file, name))
            return status;
    }
    return find_range(file, view->json, &view->data.bytes);
}

burin_status gltf_find_view(gltf *file, const json_t *number, gltf_view *view) {
    gltf_entry *entry;
    TRY(gltf_find(file, GLTF_VIEWS, number, &entry));
    if (!entry->is_loaded)
        TRY(load_view(file, entry));
    entry->is_loaded = true;
    *view = (gltf_view){entry->data.bytes, whole_number_or(member(entry->json, "byteStride"), 0)};
    return BURIN_OK;
}
