/* The surfaces that a mesh's triangles stand for, and the edges between them: see docs/shapes.md.
 * They are the given ones, or those of the mesh that this one was cut from, or else are found. */
#ifndef SCENE_SURFACES_H
#define SCENE_SURFACES_H

#include "scene/scene.h"
#include "scene/surfaces/mesh_surfaces.h"

/* Built by the first call and then kept. Not for use inside a task. */
burin_status mesh_get_surfaces(burin_context *context, const burin_mesh *mesh,
                               const mesh_surfaces **surfaces);

/* The same for the mesh of scene_get_world, from those of the objects' own meshes. Each object has
 * surfaces and curves of its own. One that is scaled unevenly keeps its planes and lines, and its
 * other surfaces become free forms. */
burin_status scene_get_surfaces(burin_context *context, const burin_scene *scene,
                                const mesh_surfaces **surfaces);

#endif
