/* What a sheet cast finds, and the two ways of summing it up: a cover and an envelope. */
#ifndef DRAWING_PIECES_H
#define DRAWING_PIECES_H

#include "base/array.h"
#include "base/interval.h"

/* Where a face crosses a sheet. Height is linear along it, 0 on the segment, and greater nearer the
 * viewpoint. */
typedef struct piece {
    interval along;
    double from_height, to_height;
    uint32_t triangle;
} piece;

typedef ARRAY(piece) piece_array;

static inline double piece_height(const piece *cut, double at) {
    return mix(cut->from_height, cut->to_height,
               (at - cut->along.from) / (cut->along.to - cut->along.from));
}

/* A union of intervals, in order. Gaps no wider than `slack` are closed. */
typedef struct cover {
    ARRAY(interval) intervals;
    double slack;
} cover;

static inline void cover_reset(cover *covered, double slack) {
    covered->intervals.count = 0;
    covered->slack = slack;
}

burin_status cover_add(burin_context *context, cover *covered, interval added);

static inline bool cover_is_whole(const cover *covered) {
    return covered->intervals.count == 1 && covered->intervals.items[0].from <= covered->slack &&
           covered->intervals.items[0].to >= 1 - covered->slack;
}

/* From the start of the first gap to the end of the last; backward if there is none. */
static inline interval cover_open(const cover *covered) {
    const interval *intervals = covered->intervals.items;
    size_t count = covered->intervals.count;
    if (cover_is_whole(covered))
        return (interval){1, 0};
    return (interval){
        count > 0 && intervals[0].from <= covered->slack ? intervals[0].to : 0,
        count > 0 && intervals[count - 1].to >= 1 - covered->slack ? intervals[count - 1].from : 1};
}

/* The gap before interval `index`, or after the last if that is the count. False if it is no wider
 * than the slack. */
static inline bool cover_gap(const cover *covered, size_t index, interval *gap) {
    *gap = (interval){index > 0 ? covered->intervals.items[index - 1].to : 0,
                      index < covered->intervals.count ? covered->intervals.items[index].from : 1};
    return gap->to - gap->from > covered->slack;
}

/* Replaces `pieces` by their highest parts, in order. `spare` is working room. */
burin_status keep_envelope(burin_context *context, piece_array *pieces, piece_array *spare);

#endif
