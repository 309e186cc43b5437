#include "read/3mf/document.h"

static uint32_t *slot_for(const document *file, uint32_t part, uint32_t id) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    size_t mask = file->slots.count - 1;
    for (size_t at = (size_t)(((uint64_t)part << 32 | id) * golden_ratio >> 32);; at++) {
        uint32_t *slot = &file->slots.items[at & mask];
        if (*slot == BURIN_NONE ||
            (file->resources.items[*slot].part == part && file->resources.items[*slot].id == id))
            return slot;
    }
}

static burin_status grow_slots(document *file) {
    size_t count = file->slots.count ? 2 * file->slots.count : 16;
    TRY(ARRAY_RESERVE(file->model->context, &file->slots, count));
    file->slots.count = count;
    memset(file->slots.items, 0xff, count * sizeof *file->slots.items);
    for (uint32_t i = 0; i < file->resources.count; i++)
        *slot_for(file, file->resources.items[i].part, file->resources.items[i].id) = i;
    return BURIN_OK;
}

burin_status document_add(document *file, resource added) {
    if (2 * file->resources.count >= file->slots.count)
        TRY(grow_slots(file));
    uint32_t *slot = slot_for(file, added.part, added.id);
    if (*slot != BURIN_NONE)
        return FAIL(file->model->context, BURIN_ERROR_FORMAT, "two resources have id %u", added.id);
    TRY(ARRAY_PUSH(file->model->context, &file->resources, added));
    *slot = (uint32_t)file->resources.count - 1;
    return BURIN_OK;
}

resource *document_find(const document *file, uint32_t part, uint32_t id, resource_kind kind) {
    uint32_t index = file->slots.count ? *slot_for(file, part, id) : BURIN_NONE;
    if (index == BURIN_NONE || file->resources.items[index].kind != kind)
        return NULL;
    return &file->resources.items[index];
}

uint32_t document_property(const document *file, uint32_t part, uint32_t group, uint32_t entry) {
    const resource *found = document_find(file, part, group, RESOURCE_GROUP);
    return found && entry < found->count ? (uint32_t)found->first + entry : BURIN_NONE;
}

void document_free(document *file) {
    for (size_t i = 0; i < file->resources.count; i++) {
        memory_free(file->resources.items[i].name);
        burin_mesh_release(file->resources.items[i].mesh);
    }
    ARRAY_FREE(&file->resources);
    ARRAY_FREE(&file->helpers);
    ARRAY_FREE(&file->slots);
    ARRAY_FREE(&file->items);
    ARRAY_FREE(&file->components);
    ARRAY_FREE(&file->properties);
    ARRAY_FREE(&file->materials);
    package_close(file->archive);
}

static burin_status bad_attribute(const document *file, const char *name, const char *value,
                                  const char *wanted) {
    if (!value)
        return FAIL(file->model->context, BURIN_ERROR_FORMAT, "\"%s\" is missing", name);
    return FAIL(file->model->context, BURIN_ERROR_FORMAT, "%s=\"%.100s\" is not %s", name, value,
                wanted);
}

burin_status attribute_index(const document *file, const char **attributes, const char *name,
                             const uint32_t *fallback, uint32_t *index) {
    const char *value = xml_attribute(attributes, name);
    if (!value && fallback) {
        *index = *fallback;
        return BURIN_OK;
    }
    span text = text_trimmed(span_of(value ? value : ""));
    int64_t number;
    if (!number_take_digits(&text, &number) || !span_is_empty(text) || number < 0 ||
        number >= BURIN_NONE)
        return bad_attribute(file, name, value, "a whole number");
    *index = (uint32_t)number;
    return BURIN_OK;
}

burin_status attribute_number(const document *file, const char **attributes, const char *name,
                              number_taker *take, double *number) {
    const char *value = xml_attribute(attributes, name);
    span text = span_of(value ? value : "");
    if (!take(&text, &file->model->numbers, number) || !text_is_done(&text))
        return bad_attribute(file, name, value, "a number");
    return BURIN_OK;
}
