/* How far each part moves to be clear of the others. */
#ifndef SCENE_PARTS_EXPLOSION_H
#define SCENE_PARTS_EXPLOSION_H

#include "scene/parts/disassembly.h"

typedef struct part_move {
    vec3 offset;
    vec3 trail; /* the last of that: its way from its seat. Zero if it needs no line */
} part_move;

/* Fills `moves`, by part. `sight` is the unit vector toward the eye: a part that another would hide
 * from there goes on until it shows. The largest part does not move. */
burin_status explode(burin_context *context, const part_list *all, const disassembly *plan,
                     vec3 sight, part_move *moves);

#endif
