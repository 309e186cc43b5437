/* A glTF 2 file: its JSON, and what has been made of each entry of its lists so far. Only what the
 * scene uses is ever loaded. */
#ifndef READ_GLTF_DOCUMENT_H
#define READ_GLTF_DOCUMENT_H

#include "read/gltf/json.h"
#include "read/reader.h"
#include "read/subset.h"

typedef enum gltf_list {
    GLTF_ACCESSORS,
    GLTF_BUFFERS,
    GLTF_VIEWS,
    GLTF_IMAGES,
    GLTF_MATERIALS,
    GLTF_MESHES,
    GLTF_NODES,
    GLTF_SAMPLERS,
    GLTF_SCENES,
    GLTF_SKINS,
    GLTF_TEXTURES,
    GLTF_LIST_COUNT
} gltf_list;

typedef struct gltf_entry {
    const json_t *json;
    size_t index;
    bool is_loaded;
    source data;            /* of a buffer, a compressed view or a sparse accessor */
    burin_texture *texture; /* of an image; the model holds it */
    span draco;             /* of a view: what Draco made of it */
} gltf_entry;

typedef struct gltf {
    reader *model;
    burin_context *context;
    json_t *root;
    span binary_chunk;
    struct {
        gltf_entry *items;
        size_t count;
    } lists[GLTF_LIST_COUNT];
    source draco;    /* holds that of all views */
    subset vertices; /* those that the present primitive uses */
    size_t vertex_capacity;
    bool has_warned_of_number;
} gltf;

#define GLTF_DAMAGED(document, ...) DAMAGED(&(document)->model->file, NULL, __VA_ARGS__)

burin_status gltf_open(gltf *file);
void gltf_close(gltf *file);

/* The entry that `number` stands for. It is an error if there is none. */
burin_status gltf_find(const gltf *file, gltf_list list, const json_t *number, gltf_entry **found);

/* The same for its JSON alone, which is NULL if `number` is. */
burin_status gltf_find_json(const gltf *file, gltf_list list, const json_t *number,
                            const json_t **found);

bool gltf_requires(const gltf *file, const char *extension_name);

/* Counts data that the file's size does not back against the limit on unpacked bytes. */
burin_status gltf_count_unpacked(const gltf *file, size_t count, size_t size);

/* The same, and gives `data` that many zeros. */
burin_status gltf_allocate_unpacked(const gltf *file, size_t count, size_t size, source *data);

#endif
