/* An order in which parts come off an assembly, and the way that each goes. */
#ifndef SCENE_PARTS_DISASSEMBLY_H
#define SCENE_PARTS_DISASSEMBLY_H

#include "scene/parts/contacts.h"

typedef struct removal {
    uint32_t part;
    /* Counts up from 0. A row is parts of one kind that go together, one way from one level. */
    uint32_t row;
    vec3 way;   /* unit */
    bool stays; /* nothing that it fits is left by then */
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
