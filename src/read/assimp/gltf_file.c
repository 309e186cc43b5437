#include "read/assimp/gltf_file.h"

#include "read/bytes.h"

#include <stdlib.h>

enum { GLB_JSON_START = 20 };

/* A GLB file is a magic word, a version, its length, then chunks: a length, a type and bytes. */
static burin_status find_json(gltf *file) {
    source *bytes = &file->model->file;
    file->is_binary = span_starts(bytes->bytes, "glTF");
    if (!file->is_binary) {
        TRY(source_decode_text(bytes));
        file->text = bytes->bytes;
        return BURIN_OK;
    }
    const char *start = bytes->bytes.at;
    size_t size = span_size(bytes->bytes);
    if (size < GLB_JSON_START || load_uint32(start + 8) > size ||
        load_uint32(start + 12) > size - GLB_JSON_START)
        return DAMAGED(bytes, NULL,
                       "the file is cut short: its header promises more than %zu bytes", size);
    file->text = (span){start + GLB_JSON_START, start + GLB_JSON_START + load_uint32(start + 12)};
    file->binary_chunks = (span){file->text.end, bytes->bytes.end};
    return BURIN_OK;
}

burin_status gltf_open(gltf *file) {
    TRY(find_json(file));
    json_error_t error;
    file->root = json_loadb(file->text.at, span_size(file->text),
                            JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &error);
    if (!file->root)
        return DAMAGED(&file->model->file, span_head(file->text, (size_t)error.position).end,
                       "damaged JSON: %s", error.text);
    burin_context *context = file->model->context;
    while (file->buffers.count < json_array_size(member(file->root, "buffers")))
        TRY(ARRAY_PUSH(context, &file->buffers, (source){.context = context}));
    return BURIN_OK;
}

static burin_status assemble(const gltf *file, const char *json, byte_array *bytes) {
    size_t length = strlen(json), padded = (length + 3) / 4 * 4;
    size_t start = file->is_binary ? GLB_JSON_START : 0;
    size_t tail = file->is_binary ? span_size(file->binary_chunks) : 0;
    TRY(ARRAY_RESERVE(file->model->context, bytes, start + padded + tail));
    bytes->count = start + padded + tail;
    memset(mempcpy(bytes->items + start, json, length), ' ', padded - length);
    if (file->is_binary) {
        const uint32_t lengths[] = {(uint32_t)bytes->count, (uint32_t)padded};
        memcpy(bytes->items, file->model->file.bytes.at, GLB_JSON_START);
        memcpy(bytes->items + 8, lengths, sizeof lengths);
        memcpy(bytes->items + start + padded, file->binary_chunks.at, tail);
    }
    return BURIN_OK;
}

burin_status gltf_rewrite(const gltf *file) {
    char *json = json_dumps(file->root, JSON_COMPACT);
    byte_array bytes = {0};
    burin_status status = json ? assemble(file, json, &bytes) : BURIN_ERROR_MEMORY;
    free(json);
    return source_adopt_if(&file->model->file, &bytes, status);
}

void gltf_close(gltf *file) {
    json_decref(file->root);
    for (size_t i = 0; i < file->buffers.count; i++)
        source_close(&file->buffers.items[i]);
    ARRAY_FREE(&file->buffers);
}
