/* Two ray fans that pass a tolerance to either side of a segment, cast in one walk of the tree. */
#ifndef DRAWING_CASTING_SIDE_CASTS_H
#define DRAWING_CASTING_SIDE_CASTS_H

#include "drawing/casting/casts.h"

typedef struct line_side {
    interval_set hidden;
    interval_set backed; /* by any face at any depth; filled only by cast_background */
    interval_set flush;  /* by the faces of a pile */
    span_array contacts; /* faces that touch the segment */
} line_side;

/* A task's scratch space. The caller sets the first two, and the rest starts as zeros. */
typedef struct side_casts {
    const draw_model *model;
    const ray_fan *fan;
    line_side sides[FAN_SIDES];
    occluder_cache occluders, background;
    double tolerance;
    double split; /* a hidden place between two ends that are walked apart, or 0 */
    size_t faces_met;
    bool has_walked_far;  /* for any segment so far */
    double depth_to_pile; /* how many more faces deep the contacts may lie */
    uint32_t pile;        /* one of many faces that overlap in a plane there, or BURIN_NONE */
} side_casts;

void side_casts_clear(side_casts *casts);

/* Finds what hides and what touches each side. Unless `needs_hidden_contacts`, contacts may be
 * missing where their side is hidden. `shortest_run` is the least share that matters. */
burin_status cast_both_sides(side_casts *casts, double shortest_run, bool needs_hidden_contacts);

/* After that, fills `backed`. */
burin_status cast_background(side_casts *casts);

static inline bool both_sides_are_hidden(const side_casts *casts) {
    return interval_set_is_whole(&casts->sides[0].hidden) &&
           interval_set_is_whole(&casts->sides[1].hidden);
}

#endif
