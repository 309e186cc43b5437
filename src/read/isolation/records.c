#include "read/isolation/records.h"

#include "read/assets.h"
#include "read/finish.h"
#include "read/image.h"
#include "read/solids/part_record.h"

/* A block is its size, its bytes, then zeros up to a multiple of eight. */
static size_t padded(size_t size) { return (size + 7) / 8 * 8; }

burin_status record_reserve(burin_context *context, byte_array *records, size_t size,
                            void **block) {
    uint64_t header = size;
    TRY(ARRAY_RESERVE(context, records, records->count + sizeof header + padded((size_t)size)));
    char *start = mempcpy(records->items + records->count, &header, sizeof header);
    memset(start + size, 0, padded((size_t)size) - size);
    records->count += sizeof header + padded((size_t)size);
    *block = start;
    return BURIN_OK;
}

burin_status record_put(burin_context *context, byte_array *records, const void *data,
                        size_t size) {
    void *block;
    TRY(record_reserve(context, records, data ? size : 0, &block));
    if (data)
        memcpy(block, data, size);
    return BURIN_OK;
}

burin_status record_start(burin_context *context, byte_array *records, record_kind kind,
                          const void *data, size_t size) {
    TRY(record_put(context, records, &kind, sizeof kind));
    return record_put(context, records, data, size);
}

typedef struct replay {
    reader *model;
    const char *importer;
    span rest;
    ARRAY(burin_texture *) images;
    ARRAY(material_record) materials;
    ARRAY(burin_mesh *) meshes;
    bool has_ended;
} replay;

static burin_status garbled(const replay *state) {
    return DAMAGED(&state->model->file, NULL, "the file is damaged: %s made no sense of it",
                   state->importer);
}

static burin_status take_block(replay *state, span *block) {
    uint64_t size;
    if (span_size(state->rest) < sizeof size)
        return garbled(state);
    memcpy(&size, state->rest.at, sizeof size);
    state->rest.at += sizeof size;
    if (size > span_size(state->rest) || padded((size_t)size) > span_size(state->rest))
        return garbled(state);
    *block = (span){state->rest.at, state->rest.at + size};
    state->rest.at += padded((size_t)size);
    return BURIN_OK;
}

static burin_status take_value(replay *state, void *value, size_t size) {
    span block;
    TRY(take_block(state, &block));
    if (span_size(block) != size)
        return garbled(state);
    memcpy(value, block.at, size);
    return BURIN_OK;
}

static burin_status take_array(replay *state, size_t element_size, burin_scalar type,
                               burin_array *array) {
    span block;
    TRY(take_block(state, &block));
    size_t count = span_size(block) / element_size;
    *array = (burin_array){count ? block.at : NULL, count, 0, type};
    return BURIN_OK;
}

static burin_status take_image(replay *state, burin_texture **texture) {
    image_record image;
    span name, bytes;
    TRY(take_value(state, &image, sizeof image));
    TRY(take_block(state, &name));
    TRY(take_block(state, &bytes));
    if (image.height == 0)
        return image_decode(state->model, bytes, name, texture);
    if ((uint64_t)image.width * image.height != span_size(bytes) / sizeof(burin_color))
        return garbled(state);
    return image_from_pixels(state->model, bytes.at, image.width, image.height, name, texture);
}

static burin_status replay_image(replay *state, record_kind kind) {
    burin_texture *texture;
    if (kind == RECORD_IMAGE) {
        TRY(take_image(state, &texture));
    } else {
        span name;
        TRY(take_block(state, &name));
        TRY(image_load(state->model, NULL, name, &texture));
    }
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    return ARRAY_PUSH(state->model->context, &state->images, texture);
}

static burin_texture *image_numbered(const replay *state, uint32_t number) {
    return number < state->images.count ? state->images.items[number] : NULL;
}

static burin_status replay_material(replay *state) {
    material_record record;
    TRY(take_value(state, &record, sizeof record));
    burin_material *material = &record.material;
    material->texture = image_numbered(state, record.image);
    material->metal_rough_texture = material->emission_texture = NULL;
    TRY(image_apply_metal_rough(state->model, material, image_numbered(state, record.roughness_map),
                                image_numbered(state, record.metalness_map)));
    if (record.emission_map != BURIN_NONE)
        material_set_emission_map(material, image_numbered(state, record.emission_map));
    if (material->texture && record.is_color_replaced)
        material->color = (burin_color){UINT8_MAX, UINT8_MAX, UINT8_MAX, material->color.a};
    TRY(image_apply_mask(state->model, material, image_numbered(state, record.mask)));
    record.has_color |= material->texture || material->alpha != BURIN_ALPHA_OPAQUE;
    return ARRAY_PUSH(state->model->context, &state->materials, record);
}

static burin_status take_faces(replay *state, burin_mesh_data *data) {
    burin_array sizes, corners;
    TRY(take_array(state, sizeof(uint32_t), BURIN_UINT8, &sizes));
    TRY(take_array(state, sizeof(uint32_t), BURIN_UINT8, &corners));
    data->face_count = sizes.count;
    data->face_sizes = sizes.data;
    data->corners = corners.data;
    size_t promised = 0;
    for (size_t face = 0; face < sizes.count; face++)
        promised += data->face_sizes[face];
    return promised == corners.count ? BURIN_OK : garbled(state);
}

static burin_status replay_mesh(replay *state) {
    burin_mesh_data data = burin_mesh_defaults();
    uint32_t material;
    TRY(take_value(state, &material, sizeof material));
    TRY(take_array(state, sizeof(float[3]), BURIN_FLOAT32, &data.points));
    TRY(take_faces(state, &data));
    TRY(take_array(state, sizeof(float[3]), BURIN_FLOAT32, &data.normals.values));
    TRY(take_array(state, sizeof(float[2]), BURIN_FLOAT32, &data.uvs.values));
    TRY(take_array(state, sizeof(burin_color), BURIN_UINT8, &data.colors.values));
    data.normals.rate = data.uvs.rate = data.colors.rate = BURIN_PER_POINT;
    if (material < state->materials.count && state->materials.items[material].has_color) {
        data.materials = &state->materials.items[material].material;
        data.material_count = 1;
    }
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    TRY(ARRAY_PUSH(state->model->context, &state->meshes, NULL));
    return reader_make_mesh(state->model, &data, &state->meshes.items[state->meshes.count - 1]);
}

static burin_status replay_part(replay *state) {
    span block;
    TRY(take_block(state, &block));
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    TRY(ARRAY_PUSH(state->model->context, &state->meshes, NULL));
    return part_record_read(state->model, block, &state->meshes.items[state->meshes.count - 1]);
}

static burin_status replay_object(replay *state) {
    object_record object;
    span name;
    TRY(take_value(state, &object, sizeof object));
    TRY(take_block(state, &name));
    if (object.mesh >= state->meshes.count)
        return garbled(state);
    return reader_place(state->model, state->meshes.items[object.mesh], name, &object.transform);
}

static burin_status replay_end(replay *state) {
    end_record end;
    TRY(take_value(state, &end, sizeof end));
    burin_scene_set_up_axis(state->model->scene, end.up);
    burin_scene_set_unit(state->model->scene, end.unit);
    state->model->skipped += end.skipped;
    state->has_ended = true;
    return BURIN_OK;
}

static burin_status replay_message(replay *state, record_kind kind) {
    burin_status status = BURIN_OK;
    span text;
    if (kind == RECORD_FAILURE)
        TRY(take_value(state, &status, sizeof status));
    TRY(take_block(state, &text));
    int length = (int)span_size(span_head(text, MESSAGE_CAPACITY));
    if (status != BURIN_OK)
        return FAIL(state->model->context, status, "%.*s", length, text.at);
    source_warn(&state->model->file, NULL, "%.*s", length, text.at);
    return BURIN_OK;
}

static burin_status replay_dependency(replay *state) {
    span path;
    TRY(take_block(state, &path));
    if (span_is_empty(path) || path.end[-1] != '\0')
        return garbled(state);
    asset_report(&state->model->options, path.at);
    return BURIN_OK;
}

static burin_status replay_record(replay *state) {
    record_kind kind;
    TRY(take_value(state, &kind, sizeof kind));
    switch (kind) {
    case RECORD_WARNING:
    case RECORD_FAILURE:
        return replay_message(state, kind);
    case RECORD_DEPENDENCY:
        return replay_dependency(state);
    case RECORD_IMAGE_FILE:
    case RECORD_IMAGE:
        return replay_image(state, kind);
    case RECORD_MATERIAL:
        return replay_material(state);
    case RECORD_MESH:
        return replay_mesh(state);
    case RECORD_PART:
        return replay_part(state);
    case RECORD_OBJECT:
        return replay_object(state);
    case RECORD_END:
        return replay_end(state);
    }
    return garbled(state);
}

burin_status records_replay(reader *model, const char *importer, span records) {
    replay state = {.model = model, .importer = importer, .rest = records};
    burin_status status = BURIN_OK;
    while (status == BURIN_OK && !state.has_ended)
        status = replay_record(&state);
    for (size_t i = 0; i < state.meshes.count; i++)
        burin_mesh_release(state.meshes.items[i]);
    ARRAY_FREE(&state.images);
    ARRAY_FREE(&state.materials);
    ARRAY_FREE(&state.meshes);
    return status;
}
