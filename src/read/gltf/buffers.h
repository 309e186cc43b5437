/* The bytes behind a glTF file's buffer views and data URIs. */
#ifndef READ_GLTF_BUFFERS_H
#define READ_GLTF_BUFFERS_H

#include "read/gltf/document.h"

typedef struct gltf_view {
    span bytes;    /* no more than the buffer has */
    size_t stride; /* 0: packed */
} gltf_view;

burin_status gltf_find_view(gltf *file, const json_t *number, gltf_view *view);

burin_status gltf_decode_data_uri(const gltf *file, span uri, source *data);

/* Unpacks the `packed` bytes of a view, which `settings`, its meshopt extension, describe. */
burin_status gltf_decode_meshopt(const gltf *file, const json_t *settings, span packed,
                                 source *data);

#endif
