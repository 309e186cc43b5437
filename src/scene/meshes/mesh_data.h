/* The steps between what a caller hands over and a mesh. */
#ifndef SCENE_MESH_DATA_H
#define SCENE_MESH_DATA_H

#include "scene/meshes/mesh.h"

static inline size_t data_face_size(const burin_mesh_data *data, size_t face) {
    return data->face_sizes ? data->face_sizes[face] : 3;
}

static inline size_t data_corner_point(const burin_mesh_data *data, size_t corner) {
    return data->corners ? data->corners[corner] : corner;
}

/* Refuses any index or count that would lead outside the caller's arrays, and counts the triangles
 * that the faces can give. */
burin_status mesh_data_check(burin_context *context, const burin_mesh_data *data,
                             size_t *triangle_count);

/* Copies the attributes and materials. `source_corners` gives the caller's corner for each of the
 * mesh's; NULL if they are the same. */
burin_status mesh_copy_attributes(burin_context *context, const burin_mesh_data *data,
                                  const uint32_t *source_corners, burin_mesh *mesh);

burin_status mesh_copy_given_surfaces(burin_context *context, const burin_mesh_data *data,
                                      burin_mesh *mesh);

#endif
