/* Measuring one part. */
#ifndef SCENE_PARTS_PART_SHAPE_H
#define SCENE_PARTS_PART_SHAPE_H

#include "scene/parts/part_surface.h"
#include "scene/parts/parts.h"

static inline triangle_walk walk_of_part(const burin_scene *scene, const scene_part *one) {
    return (triangle_walk){.objects = scene->instances.items + one->first_object,
                           .object_count = one->object_count};
}

/* Fills in all but the kind and, of the envelope, just the axes. */
void part_measure(const burin_scene *scene, scene_part *one);

/* Fits the envelope to the part, along the axes that it has. */
void part_enclose(const burin_scene *scene, scene_part *one);

#endif
