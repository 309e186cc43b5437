/* Finds the distinct points of an array. */
#ifndef SCENE_WELD_H
#define SCENE_WELD_H

#include "scene/meshes/strided.h"

/* The caller frees both arrays, after a failure too. */
typedef struct welding {
    vec3 *points; /* in the order in which each first appears */
    uint32_t point_count;
    uint32_t *numbers; /* by input point; BURIN_NONE for one that is not finite */
    bool all_finite;
} welding;

burin_status weld_points(burin_context *context, burin_array input, welding *welded);

#endif
