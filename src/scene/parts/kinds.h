/* Which parts are the same: instances of one mesh, and equal shapes. */
#ifndef SCENE_PARTS_KINDS_H
#define SCENE_PARTS_KINDS_H

#include "scene/parts/parts.h"

/* Gives each measured part its kind, and lists the kinds. */
burin_status parts_sort_into_kinds(burin_context *context, const burin_scene *scene,
                                   part_list *all);

#endif
