/* The steps that build a mesh_surfaces. */
#ifndef SCENE_SURFACES_STEPS_H
#define SCENE_SURFACES_STEPS_H

#include "base/array.h"
#include "scene/meshes/edges.h"
#include "scene/surfaces/mesh_surfaces.h"

static inline void surfaces_set_normal(const mesh_surfaces *all, uint32_t corner, vec3 normal) {
    all->normals[corner][0] = (float)normal.x;
    all->normals[corner][1] = (float)normal.y;
    all->normals[corner][2] = (float)normal.z;
}

/* The arrays that go by triangle and by corner, with no surface, curve or normal in them. */
burin_status surfaces_allocate(burin_context *context, uint32_t triangle_count,
                               mesh_surfaces *made);
void surfaces_clear(void *value);

/* Each fills all of `made`. */
burin_status surfaces_find(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                           mesh_surfaces *made);
burin_status surfaces_inherit(burin_context *context, const burin_mesh *piece, const uint32_t *ring,
                              mesh_surfaces *made);

/* Once each triangle has its surface, these fill the rest, in this order. */
burin_status surfaces_fill_normals(burin_context *context, const burin_mesh *mesh,
                                   mesh_surfaces *made);
burin_status surfaces_classify_edges(burin_context *context, const burin_mesh *mesh,
                                     const uint32_t *ring, mesh_surfaces *made);
burin_status surfaces_trace_curves(burin_context *context, const burin_mesh *mesh,
                                   const uint32_t *ring, mesh_surfaces *made);

#endif
