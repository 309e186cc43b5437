/* KHR_draco_mesh_compression. */
#ifndef READ_GLTF_DRACO_H
#define READ_GLTF_DRACO_H

#include "read/gltf/primitive.h"

/* Sets `draco` of every view that holds a compressed primitive. */
burin_status gltf_decode_draco_views(gltf *file);

/* Sets the primitive's `draco`, if it is compressed. */
burin_status gltf_decode_draco(gltf_primitive *primitive);

/* False if the primitive is not compressed. */
bool gltf_draco_indices(const gltf_primitive *primitive, gltf_accessor *indices);

/* Of no width if it is not among the compressed ones. */
burin_status gltf_draco_attribute(const gltf_primitive *primitive, const char *name,
                                  gltf_accessor *found);

/* NULL if the primitive is not compressed, or also has its data plain. */
const json_t *gltf_draco_settings(const gltf *file, const json_t *primitive);

#endif
