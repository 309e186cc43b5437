/* What Assimp does not check or do for glTF. */
#ifndef READ_ASSIMP_GLTF_H
#define READ_ASSIMP_GLTF_H

#include "read/reader.h"

/* The name by which a rewritten file asks for `floats`. */
#define GLTF_FLOATS_NAME "burin-floats"

/* Checks the file against the limits, warns of extensions that are not honoured, and rewrites it
 * where that makes Assimp honour one. Gives the triangles that it promises, or 0 if not sure. */
burin_status gltf_prepare(reader *model, byte_array *floats, double *triangles);

#endif
