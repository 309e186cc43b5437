#include "drawing/pieces.h"

#include "base/context.h"

#include <string.h>

burin_status cover_add(burin_context *context, cover *covered, interval added) {
    TRY(ARRAY_RESERVE(context, &covered->intervals, covered->intervals.count + 1));
    interval *intervals = covered->intervals.items;
    size_t count = covered->intervals.count, first = 0;
    for (size_t high = count; first < high;) {
        size_t middle = first + (high - first) / 2;
        if (intervals[middle].to < added.from - covered->slack)
            first = middle + 1;
        else
            high = middle;
    }
    size_t end = first;
    for (; end < count && intervals[end].from <= added.to + covered->slack; end++)
        added = (interval){lesser(added.from, intervals[end].from),
                           greater(added.to, intervals[end].to)};
    if (end != first + 1 && end < count)
        memmove(intervals + first + 1, intervals + end, (count - end) * sizeof *intervals);
    intervals[first] = added;
    covered->intervals.count = count + 1 - (end - first);
    return BURIN_OK;
}

/* The pieces of an envelope that are still to be merged. */
typedef struct chain {
    const piece *next, *end;
} chain;

static bool chain_is_done(chain rest) { return rest.next == rest.end; }

/* Room is reserved beforehand. A face's parts that meet again become one. */
static void append_part(piece_array *merged, const piece *whole, interval part) {
    if (!(part.from < part.to))
        return;
    piece *last = merged->items + merged->count - (merged->count > 0);
    if (merged->count > 0 && last->triangle == whole->triangle && last->along.to == part.from) {
        last->along.to = part.to;
        last->to_height = piece_height(whole, part.to);
        return;
    }
    merged->items[merged->count++] = (piece){part, piece_height(whole, part.from),
                                             piece_height(whole, part.to), whole->triangle};
}

static void append_higher(piece_array *merged, const piece *a, const piece *b, interval shared) {
    double lead_from = piece_height(a, shared.from) - piece_height(b, shared.from);
    double lead_to = piece_height(a, shared.to) - piece_height(b, shared.to);
    if (lead_from * lead_to >= 0) {
        append_part(merged, lead_from + lead_to >= 0 ? a : b, shared);
        return;
    }
    double crossing = mix(shared.from, shared.to, lead_from / (lead_from - lead_to));
    crossing = clamp(crossing, shared.from, shared.to);
    append_part(merged, lead_from > 0 ? a : b, (interval){shared.from, crossing});
    append_part(merged, lead_from > 0 ? b : a, (interval){crossing, shared.to});
}

static double chain_start(chain rest, double done) {
    return chain_is_done(rest) ? INFINITY : greater(rest.next->along.from, done);
}

static void merge_chains(chain a, chain b, piece_array *merged) {
    for (double done = -INFINITY; !chain_is_done(a) || !chain_is_done(b);) {
        double a_start = chain_start(a, done), b_start = chain_start(b, done);
        if (a_start == b_start) {
            done = lesser(a.next->along.to, b.next->along.to);
            append_higher(merged, a.next, b.next, (interval){a_start, done});
        } else {
            const piece *alone = a_start < b_start ? a.next : b.next;
            done = lesser(alone->along.to, greater(a_start, b_start));
            append_part(merged, alone, (interval){lesser(a_start, b_start), done});
        }
        a.next += !chain_is_done(a) && a.next->along.to <= done;
        b.next += !chain_is_done(b) && b.next->along.to <= done;
    }
}

/* The longest run from `first` whose pieces are in order and apart, which is its own envelope. */
static chain take_chain(const piece *first, const piece *end) {
    const piece *last = first;
    while (last < end && (last == first || last[-1].along.to <= last->along.from))
        last++;
    return (chain){first, last};
}

/* A natural merge sort, in which overlapping pieces cut each other. */
burin_status keep_envelope(burin_context *context, piece_array *pieces, piece_array *spare) {
    while (pieces->count > 1) {
        const piece *end = pieces->items + pieces->count;
        chain a = take_chain(pieces->items, end);
        if (a.end == end)
            break;
        spare->count = 0;
        while (!chain_is_done(a)) {
            chain b = take_chain(a.end, end);
            /* Each piece has two ends, and there may be a crossing between any two ends. */
            TRY(ARRAY_RESERVE(context, spare, spare->count + 4 * (size_t)(b.end - a.next)));
            merge_chains(a, b, spare);
            a = take_chain(b.end, end);
        }
        piece_array merged = *spare;
        *spare = *pieces;
        *pieces = merged;
    }
    return BURIN_OK;
}
