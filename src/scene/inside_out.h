/* Closed one-sided shells that are inside out. Artists wrap a model in one to give it an outline;
 * drawn with both sides, it would hide all that it holds. */
#ifndef SCENE_INSIDE_OUT_H
#define SCENE_INSIDE_OUT_H

#include "scene/world.h"

/* Replaces the world's `mesh` if it has any. */
burin_status world_drop_inside_out(burin_context *context, const burin_scene *scene, world *whole);

#endif
