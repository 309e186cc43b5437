/* The storeys of a building, which a scene keeps beside its objects. */
#ifndef BURIN_STOREY_H
#define BURIN_STOREY_H

#include "scene.h"

typedef struct burin_storey {
    const char *name;
    double elevation; /* of its floor, along the up axis, in the scene's coordinates */
} burin_storey;

/* burin_scene_append brings the other scene's storeys too. */
BURIN_API burin_status burin_scene_add_storey(burin_context *context, burin_scene *scene,
                                              const char *name, double elevation);

BURIN_API size_t burin_scene_storey_count(const burin_scene *scene);
/* In the order in which they were added; NULL past the last one. Valid until one is added. */
BURIN_API const burin_storey *burin_scene_storey(const burin_scene *scene, size_t index);

#endif
