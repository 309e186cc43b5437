#include "read/gltf/numbers.h"

static const json_t *ignore(gltf *file, const char *name, const char *expected) {
    if (!file->has_warned_of_number)
        source_warn(&file->model->file, NULL, "ignored \"%s\", which is not %s", name, expected);
    file->has_warned_of_number = true;
    return NULL;
}

const json_t *gltf_number_member(gltf *file, const json_t *object, const char *name) {
    const json_t *value = member(object, name);
    return !value || json_is_number(value) ? value : ignore(file, name, "a number");
}

static bool holds_numbers(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_number(json_array_get(list, i)))
            return false;
    return json_is_array(list);
}

const json_t *gltf_list_member(gltf *file, const json_t *object, const char *name) {
    const json_t *list = member(object, name);
    return !list || holds_numbers(list) ? list : ignore(file, name, "a list of numbers");
}
