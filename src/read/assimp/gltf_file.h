/* A glTF file's JSON and buffers, and the steps that make it ready for Assimp. */
#ifndef READ_ASSIMP_GLTF_FILE_H
#define READ_ASSIMP_GLTF_FILE_H

#include "read/reader.h"

#include <jansson.h>

typedef enum gltf_component {
    GLTF_INT8 = 5120,
    GLTF_UINT8,
    GLTF_INT16,
    GLTF_UINT16,
    GLTF_FLOAT = 5126
} gltf_component;

typedef struct gltf {
    reader *model;
    span text, binary_chunks;
    bool is_binary, has_changed;
    json_t *root;
    ARRAY(source) buffers; /* each with no bytes until it is needed */
    byte_array *floats;    /* the buffer that gltf_make_floats adds */
} gltf;

burin_status gltf_open(gltf *file);
/* Puts the JSON as it now is into the model's bytes. */
burin_status gltf_rewrite(const gltf *file);
void gltf_close(gltf *file);

/* An accessor's elements, all of which lie within their buffer. */
typedef struct gltf_elements {
    const char *first;
    size_t count, stride;
    size_t width; /* numbers in each */
    gltf_component component;
    bool is_normalized;
} gltf_elements;

burin_status gltf_find_elements(gltf *file, const json_t *accessor, gltf_elements *found);
double gltf_number(const gltf_elements *elements, size_t index, size_t place);

/* Assimp would take integer positions, normals and texture coordinates for floats. */
burin_status gltf_make_floats(gltf *file);

/* Gives a node a child for each instance of its mesh. */
burin_status gltf_spell_out_instances(gltf *file);

/* Assimp follows nodes by recursion and copies shared ones, so limits are checked first. */
burin_status gltf_measure(const gltf *file, double *triangles);

/* Jansson gives NULL, an empty array or 0 for whatever is absent or of another type. */
static inline json_t *member(const json_t *object, const char *name) {
    return json_object_get(object, name);
}

static inline double number_or(const json_t *value, double absent) {
    return json_is_number(value) ? json_number_value(value) : absent;
}

static inline size_t index_in(const json_t *number) {
    return json_is_integer(number) ? (size_t)json_integer_value(number) : SIZE_MAX;
}

static inline span text_in(const json_t *string) {
    return span_of(json_is_string(string) ? json_string_value(string) : "");
}

/* Of a change to the JSON, which can only run out of memory. */
static inline burin_status json_status(int result) {
    return result ? BURIN_ERROR_MEMORY : BURIN_OK;
}

/* The entry of one of the file's lists that `number` stands for. */
static inline json_t *entry(const gltf *file, const char *list, const json_t *number) {
    return json_array_get(member(file->root, list), index_in(number));
}

#endif
