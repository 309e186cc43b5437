/* Finding the parts of a scene. */
#ifndef SCENE_PARTS_FIND_PARTS_H
#define SCENE_PARTS_FIND_PARTS_H

#include "scene/parts/parts.h"

/* Of the objects that can be seen. `found` starts as all zeros; free it after a failure too. */
burin_status parts_find(burin_context *context, const burin_scene *scene, part_list *found);
void parts_free(part_list *all);

/* Calls the objects of each part that has no name "Part N", by the number of its kind, from 1. */
burin_status parts_give_names(burin_context *context, burin_scene *scene);

#endif
