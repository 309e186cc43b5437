/* A segment that has been laid down, and whether another lies along it. */
#ifndef DRAWING_STROKES_KEPT_SEGMENT_H
#define DRAWING_STROKES_KEPT_SEGMENT_H

#include "base/interval.h"
#include "drawing/strokes/segment2.h"
#include "drawing/tolerances.h"

/* Segments are told apart by the nearest multiple of 45 degrees. */
enum { DIRECTIONS = 4 };

typedef struct kept_segment {
    vec2 a, b;
    uint32_t tried_for; /* the last segment that it was held against */
    bool is_remnant;    /* of one that was partly overlapped */
} kept_segment;

/* Narrows `part` to where a function, given at 0 and 1, is from `low` to `high`. */
static inline bool keep_between(interval *part, double at_0, double at_1, double low, double high) {
    *part = interval_within(*part, at_0, at_1 - at_0, (interval){low, high});
    return part->from < part->to;
}

static inline bool lies_along(const segment2 *line, double length, const kept_segment *other,
                              double reach, interval *part) {
    vec2 run = vec2_sub(other->b, other->a);
    vec2 a = vec2_sub(line->a, other->a), b = vec2_sub(line->b, other->a);
    double off_a = vec2_cross(run, a), off_b = vec2_cross(run, b);
    double run_squared = vec2_dot(run, run), drift = greater(PARALLEL_SINE * length, reach);
    double nearest = greater(greater(lesser(off_a, off_b), -greater(off_a, off_b)), 0);
    if (((off_a - off_b) * (off_a - off_b) > drift * drift * run_squared) |
        (nearest * nearest > reach * reach * run_squared))
        return false;
    double width = reach * sqrt(run_squared);
    if (fabs(off_a - off_b) > PARALLEL_SINE * length * sqrt(run_squared) &&
        greater(fabs(off_a), fabs(off_b)) > width)
        return false;
    *part = (interval){0, 1};
    return keep_between(part, off_a, off_b, -width, width) &&
           keep_between(part, vec2_dot(run, a), vec2_dot(run, b), 0, run_squared);
}

/* In a dense row of staggered lines, such a scrap would cut a hole in the next line, which would
 * leave a scrap of the one after, until all were dots. */
static inline bool is_scrap_beside(const segment2 *line, double length, const kept_segment *other,
                                   double reach) {
    const double scrap_share = 1.0 / 8, coinciding_share = 1.0 / 16;
    double offset = vec2_cross(vec2_sub(line->b, line->a), vec2_sub(other->a, line->a));
    return other->is_remnant && vec2_distance(other->a, other->b) < scrap_share * length &&
           fabs(offset) > coinciding_share * reach * length;
}

/* One bit for its direction; or all, if moving an end by `drift` might give it another. */
static inline unsigned directions_near(const segment2 *line, double drift) {
    const double sine = 0.38268343236508977, cosine = 0.92387953251128676; /* of 22.5 degrees */
    vec2 run = vec2_sub(line->b, line->a), size = {fabs(run.x), fabs(run.y)};
    double past_level = size.y * cosine - size.x * sine;
    double past_upright = size.x * cosine - size.y * sine;
    if (lesser(fabs(past_level), fabs(past_upright)) < drift)
        return (1U << DIRECTIONS) - 1;
    return past_level < 0 ? 1 : past_upright < 0 ? 2 : run.x * run.y > 0 ? 4 : 8;
}

#endif
