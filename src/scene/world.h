/* A scene's visible objects as one welded mesh, for work that crosses objects. */
#ifndef SCENE_WORLD_H
#define SCENE_WORLD_H

#include "scene/scene.h"

typedef struct world {
    burin_mesh *mesh; /* its attributes mean nothing: ask the source triangle */
    /* The same with its inside-out shells, whose triangles in `mesh` have shrunk to one point. */
    burin_mesh *full_mesh;
    /* Object i has the triangles from first_triangles[i] up to first_triangles[i + 1], in its own
     * mesh's order. A mirrored object's come wound the other way. */
    uint32_t *first_triangles;
    uint32_t object_count;
} world;

/* Kept until the scene changes. */
burin_status scene_get_world(burin_context *context, const burin_scene *scene, const world **whole);

uint32_t world_object(const world *whole, uint32_t triangle);

#endif
