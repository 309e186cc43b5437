/* A line whose edge lies on a circle leaves a chord. Whatever then runs along chords is an arc: the
 * line itself, its dashes, its plot, and the outline of a fill beside it. No circle is ever fitted
 * to a polyline. */
#ifndef DRAWING_ARCS_ARCS_H
#define DRAWING_ARCS_ARCS_H

#include "drawing/drawing.h"

/* Gives every path its segments, from the drawing's chords. `slack` is how far the paths may have
 * moved since they were drawn, in picture units. */
burin_status drawing_find_arcs(burin_context *context, burin_drawing *drawing, double slack);

/* Gives the drawing the chords of a closed polyline whose points lie on `circle`. */
burin_status drawing_add_circle(burin_context *context, burin_drawing *drawing, circle2 circle,
                                const vec2 *points, size_t count);

/* The point `share` of the way along an arc. */
static inline vec2 arc_point(const burin_segment *arc, double share) {
    vec2 out = vec2_sub(arc->from, arc->center), turn = vec2_at_angle(share * arc->sweep);
    return vec2_step(vec2_step(arc->center, out, turn.x), (vec2){-out.y, out.x}, turn.y);
}

/* How many equal parts of at most `degrees` a segment makes. A line is one. */
static inline int segment_part_count(const burin_segment *whole, double degrees) {
    const double rounding = 1e-3;
    return (int)greater(ceil(fabs(whole->sweep) / degrees - rounding), 1);
}

static inline burin_segment segment_part(const burin_segment *whole, int index, int count) {
    return (burin_segment){index == 0 ? whole->from : arc_point(whole, (double)index / count),
                           index + 1 == count ? whole->to : arc_point(whole, (index + 1.0) / count),
                           whole->center, whole->radius, whole->sweep / count};
}

#endif
