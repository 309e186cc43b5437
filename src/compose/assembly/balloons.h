/* A numbered circle for each kind of part, with a leader to a dot on one of them. */
#ifndef COMPOSE_ASSEMBLY_BALLOONS_H
#define COMPOSE_ASSEMBLY_BALLOONS_H

#include "compose/paper/page_box.h"
#include "drawing/drawing.h"
#include "scene/parts/parts.h"

typedef struct balloon_request {
    const part_list *parts;
    const burin_scene *scene, *with_ghosts; /* the second may be NULL */
    const drawing_view *seen;               /* they stay inside its picture */
    page_box table;                         /* and off this, in the drawing */
    double unit;                            /* picture units to a millimetre of lettering */
} balloon_request;

/* The clear space that they need beside the model. */
double balloons_room(size_t kinds, double unit, vec2 picture);

/* Into BURIN_LAYER_BALLOONS. It warns of the kinds that get none. */
burin_status balloons_add(burin_context *context, const balloon_request *wanted,
                          burin_drawing *drawing);

#endif
