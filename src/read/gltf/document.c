#include "read/gltf/document.h"

#include "read/bytes.h"

enum { GLB_HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8, CHUNK_ALIGNMENT = 4 };

static const struct {
    const char *key, *noun;
} list_names[GLTF_LIST_COUNT] = {
    {"accessors", "accessor"}, {"buffers", "buffer"},     {"bufferViews", "buffer view"},
    {"images", "image"},       {"materials", "material"}, {"meshes", "mesh"},
    {"nodes", "node"},         {"samplers", "sampler"},   {"scenes", "scene"},
    {"skins", "skin"},         {"textures", "texture"}};

/* A chunk is a length, a type and bytes. The padding of the last one may be missing. */
static burin_status take_chunk(const gltf *file, span *rest, span *chunk) {
    if (span_size(*rest) < CHUNK_HEADER_BYTES ||
        load_uint32(rest->at) >= span_size(*rest) - CHUNK_HEADER_BYTES + CHUNK_ALIGNMENT)
        return GLTF_DAMAGED(file, "the file is cut short: its header promises more than %zu bytes",
                            span_size(file->model->file.bytes));
    *chunk = span_head((span){rest->at + CHUNK_HEADER_BYTES, rest->end}, load_uint32(rest->at));
    rest->at = chunk->end;
    return BURIN_OK;
}

/* Some exporters leave out the padding before it, and some leave that out of the length. */
static bool reach_binary_chunk(span *rest) {
    for (size_t gap = 0; gap < CHUNK_ALIGNMENT; gap++)
        if (span_size(*rest) >= gap + CHUNK_HEADER_BYTES &&
            memcmp(rest->at + gap + sizeof(uint32_t), "BIN", sizeof "BIN") == 0) {
            rest->at += gap;
            return true;
        }
    return false;
}

static burin_status split_chunks(gltf *file, span *text) {
    span rest = file->model->file.bytes, unknown;
    rest.at = span_head(rest, GLB_HEADER_BYTES).end;
    TRY(take_chunk(file, &rest, text));
    text->at += span_starts(*text, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    while (!reach_binary_chunk(&rest))
        if (take_chunk(file, &rest, &unknown) != BURIN_OK)
            return BURIN_OK;
    return take_chunk(file, &rest, &file->binary_chunk);
}

static burin_status index_list(gltf *file, gltf_list list) {
    const json_t *entries = member(file->root, list_names[list].key);
    size_t count = json_array_size(entries);
    TRY(ALLOCATE(file->context, file->lists[list].items, count));
    for (size_t i = 0; i < count; i++)
        file->lists[list].items[i] = (gltf_entry){
            .json = json_array_get(entries, i), .index = i, .data.context = file->context};
    file->lists[list].count = count;
    return BURIN_OK;
}

burin_status gltf_open(gltf *file) {
    source *bytes = &file->model->file;
    span text;
    if (span_starts(bytes->bytes, "glTF")) {
        TRY(split_chunks(file, &text));
    } else {
        TRY(source_decode_text(bytes));
        text = bytes->bytes;
    }
    TRY(gltf_parse_json(bytes, text, &file->root));
    for (gltf_list list = 0; list < GLTF_LIST_COUNT; list++)
        TRY(index_list(file, list));
    return BURIN_OK;
}

void gltf_close(gltf *file) {
    for (gltf_list list = 0; list < GLTF_LIST_COUNT; list++) {
        for (size_t i = 0; i < file->lists[list].count; i++)
            source_close(&file->lists[list].items[i].data);
        memory_free(file->lists[list].items);
    }
    source_close(&file->draco);
    subset_free(&file->vertices);
    json_decref(file->root);
}

burin_status gltf_find(const gltf *file, gltf_list list, const json_t *number, gltf_entry **found) {
    const char *noun = list_names[list].noun;
    if (!json_is_number(number))
        return GLTF_DAMAGED(file, "the number of some %s is missing", noun);
    if (whole_number(number) >= file->lists[list].count)
        return GLTF_DAMAGED(file, "%s %.0f is used, but the file does not have it", noun,
                            json_number_value(number));
    *found = &file->lists[list].items[whole_number(number)];
    return BURIN_OK;
}

burin_status gltf_find_json(const gltf *file, gltf_list list, const json_t *number,
                            const json_t **found) {
    gltf_entry *entry = NULL;
    if (number)
        TRY(gltf_find(file, list, number, &entry));
    *found = entry ? entry->json : NULL;
    return BURIN_OK;
}

bool gltf_requires(const gltf *file, const char *extension_name) {
    const json_t *names = member(file->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(names); i++)
        if (text_is(text_in(json_array_get(names, i)), extension_name))
            return true;
    return false;
}

burin_status gltf_count_unpacked(const gltf *file, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        return source_too_large(&file->model->file, file->model->options.max_unpacked_bytes);
    TRY(reader_check_unpacked(file->model, bytes));
    file->model->unpacked += bytes;
    return BURIN_OK;
}

burin_status gltf_allocate_unpacked(const gltf *file, size_t count, size_t size, source *data) {
    TRY(gltf_count_unpacked(file, count, size));
    byte_array bytes = {.count = count * size};
    return source_adopt_if(data, &bytes, ALLOCATE_ZEROED(file->context, bytes.items, bytes.count));
}
