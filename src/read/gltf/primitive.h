/* One primitive on its way to a mesh: its triangles, then the values of the vertices that they use,
 * then its pose. */
#ifndef READ_GLTF_PRIMITIVE_H
#define READ_GLTF_PRIMITIVE_H

#include "read/gltf/accessors.h"

typedef struct gltf_pose {
    const json_t *weights;         /* of the morph targets; may be NULL */
    const burin_transform *joints; /* from the mesh to the scene; NULL without a skin */
    size_t joint_count;
} gltf_pose;

typedef struct gltf_primitive {
    gltf *file;
    const json_t *json;
    const gltf_pose *pose;
    span draco;          /* see draco/decoded.h; no bytes unless it is compressed */
    size_t stored_count; /* of vertices, used or not */
    size_t triangle_count;
    uint32_t *corners; /* places in file->vertices, as are the indices of these: */
    float *points, *normals, *uvs, *colors;
} gltf_primitive;

/* The caller releases the mesh, which is NULL if there are no triangles. */
burin_status gltf_make_mesh(gltf *file, const json_t *json, const gltf_pose *pose,
                            burin_mesh **mesh);

/* As the file promises them, with no buffer read. */
double gltf_count_triangles(const gltf *file, const json_t *json);

/* Sets `stored_count`, the triangles, and the file's `vertices`. */
burin_status gltf_read_triangles(gltf_primitive *primitive);

/* Of no width if the primitive lacks it. */
burin_status gltf_find_attribute(const gltf_primitive *primitive, const char *name,
                                 gltf_accessor *found);

/* `width` numbers for each vertex in use, morphed, and 1 where the file has fewer. Leaves `values`
 * NULL if the primitive lacks the attribute. */
burin_status gltf_read_attribute(const gltf_primitive *primitive, const char *name, size_t width,
                                 float **values);

/* Whether the pose has a skin and the primitive has joints. It then ignores its node's place. */
bool gltf_is_skinned(const json_t *json, const gltf_pose *pose);
burin_status gltf_apply_skin(gltf_primitive *primitive);

#endif
