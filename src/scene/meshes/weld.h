/* Finds the distinct points among many. */
#ifndef SCENE_WELD_H
#define SCENE_WELD_H

#include "base/parallel.h"
#include "base/vector.h"
#include "burin/mesh.h"

typedef struct point_source {
    size_t count;
    bool is_double;
    /* Copies a run's coordinates, as floats or doubles. Runs hold whole triples of points. Each is
     * asked for once, on any thread. */
    void (*load)(void *source, chunk run, void *coordinates);
    void *source;
} point_source;

typedef struct welding {
    vec3 *points; /* in the order in which each first appears */
    uint32_t point_count;
    uint32_t *numbers; /* by input point; BURIN_NONE for one that is not finite */
    bool all_finite;
} welding;

/* Free the result after a failure too. */
burin_status weld_points(burin_context *context, point_source input, welding *welded);
burin_status weld_array(burin_context *context, burin_array input, welding *welded);
void welding_free(welding *welded);

#endif
