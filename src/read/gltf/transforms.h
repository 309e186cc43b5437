/* Where a glTF file's nodes, instances and joints stand. */
#ifndef READ_GLTF_TRANSFORMS_H
#define READ_GLTF_TRANSFORMS_H

#include "read/gltf/accessors.h"

/* Within its parent. Not finite if the file's numbers are not. */
burin_transform gltf_node_transform(const json_t *node);

/* EXT_mesh_gpu_instancing. */
typedef struct gltf_instances {
    gltf_accessor translations, rotations, scales;
    size_t count; /* 0 for a node that has none */
} gltf_instances;

burin_status gltf_find_instances(gltf *file, const json_t *node, gltf_instances *found);

/* Within its node. */
burin_transform gltf_instance_transform(const gltf_instances *instances, size_t index);

/* Writes a transform for each of the skin's joints, from the mesh to the scene. `parents` has each
 * node's, or BURIN_NONE. */
burin_status gltf_pose_joints(gltf *file, const json_t *skin, const uint32_t *parents,
                              burin_transform *joints);

#endif
