/* What an importer made of a file, as one run of bytes that can leave a child process by a pipe.
 * Each record is a kind and then blocks. Images, materials and meshes are numbered as they come. */
#ifndef READ_ISOLATION_RECORDS_H
#define READ_ISOLATION_RECORDS_H

#include "read/reader.h"

typedef enum record_kind {
    RECORD_WARNING,    /* text */
    RECORD_DEPENDENCY, /* path, with its terminator */
    RECORD_IMAGE_FILE, /* name */
    RECORD_IMAGE,      /* image_record, name, bytes */
    RECORD_MATERIAL,   /* material_record */
    RECORD_MESH,       /* material number, points, face sizes, corners, normals, uvs, colours */
    RECORD_PART,       /* a mesh with surfaces: see part_record.h */
    RECORD_OBJECT,     /* object_record, name */
    RECORD_END,        /* end_record */
    RECORD_FAILURE     /* status, message */
} record_kind;

typedef struct image_record {
    uint32_t width, height; /* of rows of burin_color; 0 x 0 for the bytes of an image file */
} image_record;

typedef struct material_record {
    burin_material material;                                          /* with no textures */
    uint32_t image, mask, roughness_map, metalness_map, emission_map; /* may be BURIN_NONE */
    bool has_color, is_color_replaced; /* by the image, if that can be read */
} material_record;

typedef struct object_record {
    burin_transform transform;
    uint32_t mesh;
} object_record;

typedef struct end_record {
    double unit;
    uint64_t skipped;
    burin_up up;
} end_record;

/* Appends a block, and points `block` at its bytes, which stay put until the next append. */
burin_status record_reserve(burin_context *context, byte_array *records, size_t size, void **block);
burin_status record_put(burin_context *context, byte_array *records, const void *data, size_t size);
/* The kind and the first block. */
burin_status record_start(burin_context *context, byte_array *records, record_kind kind,
                          const void *data, size_t size);

/* Builds the scene. The records may have been written by a process that had gone wrong. */
burin_status records_replay(reader *model, const char *importer, span records);

#endif
