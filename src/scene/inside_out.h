/* Closed one-sided shells that are inside out. Artists wrap a model in one to give it an outline;
 * drawn with both sides, it would hide all that it holds. */
#ifndef SCENE_INSIDE_OUT_H
#define SCENE_INSIDE_OUT_H

#include "scene/scene.h"

/* Replaces `mesh`, the scene's world, if it has any. See world.h for `first_triangles`. */
burin_status inside_out_drop(burin_context *context, const burin_scene *scene,
                             const uint32_t *first_triangles, burin_mesh **mesh);

#endif
