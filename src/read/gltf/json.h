/* Reading a glTF file's JSON. Jansson gives NULL, an empty array or 0 for whatever is absent or of
 * another type. */
#ifndef READ_GLTF_JSON_H
#define READ_GLTF_JSON_H

#include "read/source.h"

#include <jansson.h>
#include <math.h>

/* `text` is a part of `file`. All numbers are read as doubles, and those that are not finite as
 * null. */
burin_status gltf_parse_json(const source *file, span text, json_t **root);

/* A null counts as absent. */
static inline json_t *member(const json_t *object, const char *name) {
    json_t *value = json_object_get(object, name);
    return json_is_null(value) ? NULL : value;
}

static inline json_t *extension(const json_t *object, const char *name) {
    return member(member(object, "extensions"), name);
}

static inline double number_or(const json_t *value, double absent) {
    return json_is_number(value) ? json_number_value(value) : absent;
}

/* SIZE_MAX unless it is a whole number from 0 up, however that is spelled. */
static inline size_t whole_number(const json_t *value) {
    double number = number_or(value, -1);
    return number >= 0 && number < (double)(SIZE_MAX / 2) && number == floor(number)
               ? (size_t)number
               : SIZE_MAX;
}

static inline size_t whole_number_or(const json_t *value, size_t absent) {
    return value ? whole_number(value) : absent;
}

/* Overwrites those of `values` for which `list` has a number. */
static inline void numbers_in(const json_t *list, double *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = number_or(json_array_get(list, i), values[i]);
}

static inline span text_in(const json_t *string) {
    return span_of(json_is_string(string) ? json_string_value(string) : "");
}

#endif
