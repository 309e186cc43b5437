/* The connected pieces of a mesh, as objects of their own. */
#ifndef SCENE_PARTS_PIECES_H
#define SCENE_PARTS_PIECES_H

#include "scene/scene.h"

/* Gives each triangle the number of its piece. Solids that only touch are pieces of their own, even
 * where they share edges, and a cavity belongs to the solid round it. */
burin_status mesh_label_pieces(burin_context *context, const burin_mesh *mesh, uint32_t *labels,
                               uint32_t *count);

/* Replaces the one object of a scene by its pieces, which have its name just as an alias. It keeps
 * an object that is in one piece. */
burin_status scene_split_object(burin_context *context, burin_scene *scene);

#endif
