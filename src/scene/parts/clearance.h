/* How far a part must go along its way to be clear of those that are already put down. */
#ifndef SCENE_PARTS_CLEARANCE_H
#define SCENE_PARTS_CLEARANCE_H

#include "scene/parts/box_tree.h"
#include "scene/parts/parts.h"

typedef struct placed_parts {
    const scene_part *parts;
    vec3 sight;          /* unit, toward the eye */
    double usual_gap;    /* between parts of middling size */
    double largest_size; /* of any part */
    envelope *bounds;    /* by part: where it is put down */
    bool *is_placed;
    box_tree tree;
} placed_parts;

typedef struct moving_part {
    uint32_t number;
    envelope start;
    vec3 way; /* unit */
} moving_part;

/* With none put down. `placed` starts as all zeros; free it after a failure too. */
burin_status placed_parts_create(burin_context *context, const scene_part *parts, size_t count,
                                 vec3 sight, placed_parts *placed);
void placed_parts_free(placed_parts *placed);

void put_down(placed_parts *placed, uint32_t number, vec3 offset);

/* To be past a placed part; -infinity if that is not in its path. */
double distance_past(const placed_parts *placed, const moving_part *one, uint32_t other);

/* The first from `distance` on at which it is clear of them all. */
double first_clear_distance(const placed_parts *placed, const moving_part *one, double distance);

#endif
