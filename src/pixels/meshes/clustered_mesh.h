/* A mesh in the form that the kernels read: triangles in packs of eight, packs in compact clusters,
 * clusters in a tree. It depends on no camera, light or transform, so the mesh keeps it. */
#ifndef PIXELS_MESHES_CLUSTERED_MESH_H
#define PIXELS_MESHES_CLUSTERED_MESH_H

#include "pixels/bvh.h"
#include "pixels/meshes/grouping.h"
#include "pixels/meshes/material.h"

enum { CLUSTER_PACKS = GROUP_CAPACITY / LANES };

typedef struct pack {
    triple corners[3];
    /* The plane, found in double because a sliver's corners in float do not fix it. The normal is
     * a unit vector, or zero in a lane that is not to be drawn. */
    triple normal;
    floats offset;
    words triangles; /* their numbers in the mesh */
} pack;

typedef struct cluster {
    uint32_t first_pack, pack_count;
    float longest_edge;
    uint32_t coarse_before; /* the packs of earlier clusters with an edge above `usual_edge` */
    uint64_t masked, translucent, one_sided; /* a bit for each triangle */
} cluster;

typedef struct clustered_mesh {
    const burin_mesh *mesh;
    /* Packs hold (point - origin) / unit. The origin is the mean point, so that floats are finest
     * where the detail is; `spread` is the mean distance from it. */
    vec3 origin;
    double unit, spread;
    float usual_edge; /* as packs hold it: nine clusters in ten have none that is longer */
    pack *packs;
    cluster *clusters;
    size_t pack_count, cluster_count;
    void *pack_block; /* holds `packs` */
    bvh tree;
    bvh_node *pack_boxes;      /* by cluster */
    pixel_material *materials; /* for each material, and last for faces with none */
    bool has_many_materials, has_translucency, has_textures, has_one_sided, has_unlit;
    finish_level finish;              /* the highest of its materials' */
    cached smoothing, watertightness; /* see smoothing.h and watertight.h */
} clustered_mesh;

/* A point of the mesh, as packs hold it. */
static inline vec3 clustered_point(const clustered_mesh *prepared, vec3 point) {
    return vec3_scale(vec3_sub(point, prepared->origin), 1 / prepared->unit);
}

static inline bool pack_draws(const pack *triangles, size_t lane) {
    const triple *normal = &triangles->normal;
    return fabsf(normal->x[lane]) + fabsf(normal->y[lane]) + fabsf(normal->z[lane]) > 0;
}

static inline const pixel_material *triangle_material(const clustered_mesh *prepared,
                                                      uint32_t triangle) {
    const burin_mesh *mesh = prepared->mesh;
    const burin_material *material = mesh_material(mesh, triangle);
    return &prepared
                ->materials[material ? (size_t)(material - mesh->materials) : mesh->material_count];
}

/* The bits of a cluster's mask that belong to one of its packs. */
static inline unsigned pack_lanes(uint64_t mask, size_t pack_number) {
    return (unsigned)(mask >> pack_number * LANES) & ALL_LANES;
}

#endif
