/* Which parts lie against each other, and which ways that stops them from going. */
#ifndef SCENE_PARTS_CONTACTS_H
#define SCENE_PARTS_CONTACTS_H

#include "scene/parts/parts.h"

/* A part can go six ways: way 2k is along its axis k, and way 2k + 1 is against it. */
enum { WAY_COUNT = 6 };

static inline vec3 part_way(const scene_part *one, int way) {
    return vec3_scale(one->bound.axes[way / 2], way % 2 ? -1 : 1);
}

/* Bit `way` of `blocked` is set if the other part is in this one's path. */
typedef struct part_contact {
    uint32_t other;
    uint8_t blocked;
    bool fits; /* they touch, or one holds the other. If not, they are only near */
} part_contact;

/* Part i has the contacts from firsts[i] up to firsts[i + 1]. Each is there for both its parts. */
typedef struct contact_graph {
    uint32_t *firsts;
    part_contact *contacts;
    uint32_t *mirrors; /* by contact: the same one, as the other part has it */
    uint32_t *by_size; /* the parts, from the largest, with each kind together */
} contact_graph;

/* `graph` starts as all zeros; free it after a failure too. */
burin_status contacts_find(burin_context *context, const burin_scene *scene, const part_list *all,
                           contact_graph *graph);
void contacts_free(contact_graph *graph);

#endif
