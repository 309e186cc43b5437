/* The parts of an assembly, their shapes, and which of them are of one kind. */
#ifndef SCENE_PARTS_PARTS_H
#define SCENE_PARTS_PARTS_H

#include "scene/parts/envelope.h"
#include "scene/scene.h"

/* What stays the same wherever a shape is put. Lengths are compared, so each of these is one. */
typedef enum shape_trait {
    SHAPE_AREA,
    SHAPE_VOLUME,
    SHAPE_GYRATION,
    SHAPE_ELONGATION,
    SHAPE_FLATNESS,
    SHAPE_SKEW,
    SHAPE_HANDEDNESS, /* a mirror changes its sign */
    SHAPE_TRAIT_COUNT
} shape_trait;

typedef struct scene_part {
    uint32_t first_object, object_count; /* some of which may be hidden */
    uint32_t kind;
    envelope bound;
    vec3 centroid;   /* of its surface */
    double size;     /* its points' greatest distance from there */
    double winding;  /* -1 if it is inside out, or else 1 */
    bool is_turned;  /* it is symmetric about its first axis, as a bolt, a nut or a gear is */
    bool is_rounded; /* it has neither an axis nor flat faces, so its axes are borrowed */
    double traits[SHAPE_TRAIT_COUNT];
} scene_part;

typedef struct part_kind {
    uint32_t first_part, count;
    char *name; /* "" if its parts have none */
} part_kind;

/* Both in the order of the scene's objects. */
typedef struct part_list {
    ARRAY(scene_part) parts;
    ARRAY(part_kind) kinds;
} part_list;

/* An item_centre, for an array of parts. */
static inline vec3 part_centre(const void *parts, size_t index) {
    return ((const scene_part *)parts)[index].bound.centre;
}

#endif
