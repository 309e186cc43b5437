/* Where balloons go. Each takes the shortest leader that crosses nothing placed before it. */
#ifndef COMPOSE_ASSEMBLY_LEADERS_H
#define COMPOSE_ASSEMBLY_LEADERS_H

#include "compose/assembly/object_map.h"
#include "compose/paper/page_box.h"

/* Places and lengths are in the map's cells. */
typedef struct leader_space {
    const object_map *map;
    double radius;   /* of a balloon */
    bool is_crowded; /* leaders are kept short, though more balloons then lie on the model */
    uint8_t *bans;   /* by cell; starts as zeros */
} leader_space;

typedef struct leader {
    vec2 spot, centre;
    double cost; /* starts as infinity */
} leader;

/* No balloon will cover these. A leader may cross the line, but not the box. */
void space_avoid_line(const leader_space *space, vec2 from, vec2 to);
void space_avoid_box(const leader_space *space, page_box area);

/* Replaces `best` if a leader from this cell would cost less, with `handicap` added. */
void space_try_spot(const leader_space *space, size_t cell, double handicap, leader *best);

/* No later leader or balloon will meet this one. */
void space_take(const leader_space *space, const leader *taken);

#endif
