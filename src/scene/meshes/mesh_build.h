/* For a reader that welds points straight from its file, with no array of them. */
#ifndef SCENE_MESH_BUILD_H
#define SCENE_MESH_BUILD_H

#include "scene/meshes/weld.h"

/* As burin_mesh_create, but the points of `data` are only read if `welded` is NULL. The caller
 * frees what is left of it. */
burin_status mesh_create_welded(burin_context *context, const burin_mesh_data *data,
                                welding *welded, burin_mesh **mesh);

#endif
