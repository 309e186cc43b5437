/* Visits the triangles that may cross a fan, roughly from the segment toward the viewpoint. */
#ifndef DRAWING_CASTING_FAN_TRAVERSAL_H
#define DRAWING_CASTING_FAN_TRAVERSAL_H

#include "drawing/casting/fan_boxes.h"

typedef struct fan_traversal {
    fan_bounds bounds;
    float_plane passed, whole; /* a point lies over the segment at their ratio */
    quad_mask tried;           /* the cached occluders */
    quad_mask triangles;
    const mesh_tree *tree;
    const tree_node *node;
    const ray_fan *fan;
    const ray_fan *steering; /* the same, unless the tree is flattened */
    ray_fan flattened;
    interval open;  /* the part of the segment that is still of interest */
    interval aimed; /* the part that the limits were placed for; endless before they are */
    double beyond;
    size_t depth;
    float order; /* 1 to go toward the viewpoint, and -1 to come from it */
    float ratio_slack;
    unsigned leaves, lanes; /* of that node and of those triangles, still to visit */
    bool keeps_to_sides;
    uint32_t stack[TREE_STACK];
} fan_traversal;

/* Looks from the viewpoint up to `beyond` model units past the segment, which may be infinite. If
 * the segment lies in a surface that faces the viewpoint, that is measured from the surface, and
 * may be below zero. */
void traversal_begin(fan_traversal *walk, const mesh_tree *tree, const ray_fan *fan, double beyond);

/* Faces that hid the last few segments, and will most likely hide the next. Starts as all zeros. */
typedef struct occluder_cache {
    quad_mask triangles; /* each plus one, newest first */
} occluder_cache;

static inline void occluder_cache_add(occluder_cache *recent, uint32_t triangle) {
    quad_mask old = recent->triangles;
    int32_t added = (int32_t)triangle + 1;
    if (!quad_bits(old == added))
        recent->triangles = (quad_mask){added, old[0], old[1], old[2]};
}

/* Visits these before the tree. */
void traversal_try_first(fan_traversal *walk, occluder_cache recent);

/* Visits the tree the other way, from the viewpoint toward the segment. */
static inline void traversal_reverse(fan_traversal *walk) { walk->order = -1; }

/* Says that from now on just `open` matters. False if that is nothing. */
static inline bool traversal_narrow(fan_traversal *walk, interval open) {
    walk->open = open;
    return open.from < open.to;
}

/* Says that from now on just the two offset fans matter, and each only so many model units from the
 * segment toward the viewpoint. Either reach may be infinite, either way. */
void traversal_keep_to_sides(fan_traversal *walk, double first_reach, double second_reach);

bool traversal_find_leaf(fan_traversal *walk);

static inline bool traversal_next(fan_traversal *walk, uint32_t *triangle) {
    if (!walk->lanes && !traversal_find_leaf(walk))
        return false;
    *triangle = (uint32_t)walk->triangles[quad_next_lane(&walk->lanes)];
    return true;
}

#endif
