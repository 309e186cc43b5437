/* Segments against a rectangle, after Liang and Barsky. */
#ifndef BASE_CLIP_H
#define BASE_CLIP_H

#include "base/interval.h"

static inline vec2 vec2_clamp(vec2 point, vec2 low, vec2 high) {
    return (vec2){clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y)};
}

/* False if nothing is left, or an end is not finite. An end that is inside does not move. */
static inline bool clip_to_rectangle(vec2 *from, vec2 *to, vec2 low, vec2 high) {
    vec2 start = *from, run = vec2_sub(*to, start);
    interval kept = interval_within((interval){0, 1}, start.x, run.x, (interval){low.x, high.x});
    kept = interval_within(kept, start.y, run.y, (interval){low.y, high.y});
    if (!isfinite(run.x + run.y) || kept.from > kept.to)
        return false;
    *from = vec2_clamp(vec2_step(start, run, kept.from), low, high);
    *to = vec2_clamp(kept.to < 1 ? vec2_step(start, run, kept.to) : *to, low, high);
    return true;
}

#endif
