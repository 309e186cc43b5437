/* Visits the triangles that may cross a sheet, roughly from the segment toward the viewpoint. */
#ifndef DRAWING_SHEET_WALK_H
#define DRAWING_SHEET_WALK_H

#include "drawing/sheet_cast.h"
#include "scene/trees/tree.h"

typedef struct float_plane {
    quad normal[3], reach[3], offset; /* `reach` is the normal without its signs */
} float_plane;

/* The ray at one end of a sheet. */
typedef struct walk_end {
    quad point[3], way[3];
    float slack;
    float_plane limits[3]; /* through the ray and along x, y and z, facing the sheet */
} walk_end;

typedef struct sheet_walk {
    const mesh_tree *tree;
    const sheet *cutter;
    interval open;  /* the part of the segment that is still of interest */
    interval aimed; /* the part that the limits were placed for; endless before they are */
    float_plane side, back;
    float_plane passed, whole; /* a point lies over the segment at their ratio */
    walk_end ends[2];
    float ratio_slack, margin;
    const tree_node *node;
    quad_mask tried; /* the hints */
    quad_mask triangles;
    unsigned leaves, lanes; /* of that node and of those triangles, still to visit */
    size_t depth;
    uint32_t stack[TREE_STACK];
} sheet_walk;

/* Looks from the viewpoint up to `beyond` model units past the segment, which may be infinite. If
 * the segment lies in a surface that faces the viewpoint, that is measured from the surface, and
 * may be below zero. */
void sheet_walk_begin(sheet_walk *walk, const mesh_tree *tree, const sheet *cutter, double beyond);

/* Faces that hid the last few segments, and will most likely hide the next. Starts as all zeros. */
typedef struct hints {
    quad_mask triangles; /* each plus one, newest first */
} hints;

static inline void hints_note(hints *recent, uint32_t triangle) {
    quad_mask old = recent->triangles;
    int32_t added = (int32_t)triangle + 1;
    if (!quad_bits(old == added))
        recent->triangles = (quad_mask){added, old[0], old[1], old[2]};
}

/* Visits these before the tree. */
void sheet_walk_try_first(sheet_walk *walk, hints recent);

/* Says that from now on just `open` matters. False if that is nothing. */
static inline bool sheet_walk_narrow(sheet_walk *walk, interval open) {
    walk->open = open;
    return open.from < open.to;
}

bool sheet_walk_find_leaf(sheet_walk *walk);

static inline bool sheet_walk_next(sheet_walk *walk, uint32_t *triangle) {
    if (!walk->lanes && !sheet_walk_find_leaf(walk))
        return false;
    *triangle = (uint32_t)walk->triangles[quad_next_lane(&walk->lanes)];
    return true;
}

#endif
