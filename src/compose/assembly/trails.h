/* The lines along which exploded parts have come. */
#ifndef COMPOSE_ASSEMBLY_TRAILS_H
#define COMPOSE_ASSEMBLY_TRAILS_H

#include "drawing/drawing.h"
#include "drawing/strokes/segment3.h"

/* Adds to BURIN_LAYER_TRAILS what the scene does not hide of them in one view. */
burin_status trails_add(burin_context *context, const burin_scene *scene, const drawing_view *seen,
                        const segment3_array *trails, burin_drawing *drawing);

#endif
