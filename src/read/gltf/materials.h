/* glTF's materials, as far as burin's go. */
#ifndef READ_GLTF_MATERIALS_H
#define READ_GLTF_MATERIALS_H

#include "read/gltf/document.h"

/* Which texture coordinates an image takes, and the rows that turn them into burin's u and v. */
typedef struct gltf_mapping {
    size_t set;
    double rows[2][3];
} gltf_mapping;

typedef struct gltf_material {
    burin_material surface;
    gltf_mapping mapping; /* of its textures */
    bool has_textures;
} gltf_material;

burin_status gltf_read_material(gltf *file, const json_t *json, gltf_material *material);

/* From linear red, green and blue, and alpha. */
burin_color gltf_color(const double channels[4]);

#endif
