#include "drawing/casting/spans.h"

#include "base/context.h"

/* The spans of an envelope that are still to be merged. */
typedef struct chain {
    const span *next, *end;
} chain;

static bool chain_is_done(chain rest) { return rest.next == rest.end; }

/* Room is reserved beforehand. A face's parts that meet again become one. */
static void append_part(span_array *merged, const span *whole, interval part) {
    if (!(part.from < part.to))
        return;
    span *last = merged->items + merged->count - (merged->count > 0);
    if (merged->count > 0 && last->triangle == whole->triangle && last->along.to == part.from) {
        last->along.to = part.to;
        last->to_height = span_height(whole, part.to);
        return;
    }
    merged->items[merged->count++] =
        (span){part, span_height(whole, part.from), span_height(whole, part.to), whole->triangle};
}

static void append_higher(span_array *merged, const span *a, const span *b, interval shared) {
    double lead_from = span_height(a, shared.from) - span_height(b, shared.from);
    double lead_to = span_height(a, shared.to) - span_height(b, shared.to);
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

static void merge_chains(chain a, chain b, span_array *merged) {
    for (double done = -INFINITY; !chain_is_done(a) || !chain_is_done(b);) {
        double a_start = chain_start(a, done), b_start = chain_start(b, done);
        if (a_start == b_start) {
            done = lesser(a.next->along.to, b.next->along.to);
            append_higher(merged, a.next, b.next, (interval){a_start, done});
        } else {
            const span *alone = a_start < b_start ? a.next : b.next;
            done = lesser(alone->along.to, greater(a_start, b_start));
            append_part(merged, alone, (interval){lesser(a_start, b_start), done});
        }
        a.next += !chain_is_done(a) && a.next->along.to <= done;
        b.next += !chain_is_done(b) && b.next->along.to <= done;
    }
}

/* The longest run from `first` whose spans are in order and apart, which is its own envelope. */
static chain take_chain(const span *first, const span *end) {
    const span *last = first;
    while (last < end && (last == first || last[-1].along.to <= last->along.from))
        last++;
    return (chain){first, last};
}

/* A natural merge sort, in which overlapping spans cut each other. */
burin_status keep_envelope(burin_context *context, span_array *spans, span_array *spare) {
    while (spans->count > 1) {
        const span *end = spans->items + spans->count;
        chain a = take_chain(spans->items, end);
        if (a.end == end)
            break;
        spare->count = 0;
        while (!chain_is_done(a)) {
            chain b = take_chain(a.end, end);
            /* Each span has two ends, and there may be a crossing between any two ends. */
            TRY(ARRAY_RESERVE(context, spare, spare->count + 4 * (size_t)(b.end - a.next)));
            merge_chains(a, b, spare);
            a = take_chain(b.end, end);
        }
        span_array merged = *spare;
        *spare = *spans;
        *spans = merged;
    }
    return BURIN_OK;
}
