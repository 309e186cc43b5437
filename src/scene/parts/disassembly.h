/* An order in which parts come off an assembly, and the way that each goes. */
#ifndef SCENE_PARTS_DISASSEMBLY_H
#define SCENE_PARTS_DISASSEMBLY_H

#include "scene/parts/contacts.h"

typedef struct removal {
    uint32_t part;
    uint32_t round; /* parts of one kind that are free together come off in one round */
    vec3 way;       /* unit */
    bool stays;     /* nothing that it fits is left by then */
} removal;

typedef struct disassembly {
    contact_graph graph;
    removal *steps; /* one for each part */
} disassembly;

/* `plan` starts as all zeros; free it after a failure too. */
burin_status disassembly_plan(burin_context *context, const burin_scene *scene,
                              const part_list *all, disassembly *plan);
void disassembly_free(disassembly *plan);

#endif
