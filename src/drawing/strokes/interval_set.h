/* The parts of a segment, from 0 to 1, that something covers. */
#ifndef DRAWING_STROKES_INTERVAL_SET_H
#define DRAWING_STROKES_INTERVAL_SET_H

#include "base/array.h"
#include "base/interval.h"

/* A union of intervals, in order. Gaps no wider than `slack` are closed. */
typedef struct interval_set {
    ARRAY(interval) intervals;
    double slack;
} interval_set;

static inline void interval_set_reset(interval_set *covered, double slack) {
    covered->intervals.count = 0;
    covered->slack = slack;
}

burin_status interval_set_add(burin_context *context, interval_set *covered, interval added);

/* The interval that holds `place`; if there is none, just that place. */
interval interval_set_around(const interval_set *covered, double place);

static inline bool interval_set_is_whole(const interval_set *covered) {
    return covered->intervals.count == 1 && covered->intervals.items[0].from <= covered->slack &&
           covered->intervals.items[0].to >= 1 - covered->slack;
}

/* From the start of the first gap to the end of the last; backward if there is none. */
static inline interval interval_set_gap_bounds(const interval_set *covered) {
    const interval *intervals = covered->intervals.items;
    size_t count = covered->intervals.count;
    if (interval_set_is_whole(covered))
        return (interval){1, 0};
    return (interval){
        count > 0 && intervals[0].from <= covered->slack ? intervals[0].to : 0,
        count > 0 && intervals[count - 1].to >= 1 - covered->slack ? intervals[count - 1].from : 1};
}

/* Closes the gaps at 0 and 1 too, if they are no wider than the slack. */
static inline void interval_set_close_ends(interval_set *covered) {
    interval *intervals = covered->intervals.items;
    size_t count = covered->intervals.count;
    if (count > 0 && intervals[0].from <= covered->slack)
        intervals[0].from = 0;
    if (count > 0 && intervals[count - 1].to >= 1 - covered->slack)
        intervals[count - 1].to = 1;
}

/* The gap before interval `index`, or after the last if that is the count. False if it is no wider
 * than the slack. */
static inline bool interval_set_gap(const interval_set *covered, size_t index, interval *gap) {
    *gap = (interval){index > 0 ? covered->intervals.items[index - 1].to : 0,
                      index < covered->intervals.count ? covered->intervals.items[index].from : 1};
    return gap->to - gap->from > covered->slack;
}

#endif
