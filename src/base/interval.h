/* Ranges of a parameter along a segment. */
#ifndef BASE_INTERVAL_H
#define BASE_INTERVAL_H

#include "base/vector.h"

/* The whole segment runs from 0 to 1. A backward interval is empty. */
typedef struct interval {
    double from, to;
} interval;

/* Whether `at` is in `range`, which does not end by then. Brings `until` forward to where that next
 * changes. */
static inline bool interval_holds(interval range, double at, double *until) {
    *until = lesser(*until, range.from <= at ? range.to : range.from);
    return range.from <= at;
}

/* The part of `range` where start + t * run lies in `allowed`. */
static inline interval interval_within(interval range, double start, double run, interval allowed) {
    if (run == 0)
        return start >= allowed.from && start <= allowed.to ? range : (interval){1, 0};
    double first = (allowed.from - start) / run, second = (allowed.to - start) / run;
    return (interval){greater(range.from, lesser(first, second)),
                      lesser(range.to, greater(first, second))};
}

/* Narrows `range` to where a linear function, given at its two ends, is not negative. False if
 * nothing is left. */
static inline bool interval_keep_positive(interval *range, double at_from, double at_to) {
    if (at_from < 0 && at_to < 0)
        return false;
    if (at_from < 0 || at_to < 0)
        *(at_from < 0 ? &range->from : &range->to) =
            mix(range->from, range->to, at_from / (at_from - at_to));
    return range->from < range->to;
}

#endif
