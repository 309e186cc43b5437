/* Builds the clustered form of a mesh, once. */
#ifndef PIXELS_MESHES_CLUSTERING_H
#define PIXELS_MESHES_CLUSTERING_H

#include "pixels/meshes/clustered_mesh.h"

burin_status clustered_mesh_get(burin_context *context, const burin_mesh *mesh,
                                const clustered_mesh **prepared);

#endif
