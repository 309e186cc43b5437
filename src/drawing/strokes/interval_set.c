#include "drawing/strokes/interval_set.h"

#include "base/context.h"

#include <string.h>

static inline size_t first_to_reach(const interval_set *covered, double place) {
    size_t first = 0;
    for (size_t high = covered->intervals.count; first < high;) {
        size_t middle = first + (high - first) / 2;
        if (covered->intervals.items[middle].to < place)
            first = middle + 1;
        else
            high = middle;
    }
    return first;
}

interval interval_set_around(const interval_set *covered, double place) {
    size_t first = first_to_reach(covered, place);
    return first < covered->intervals.count && covered->intervals.items[first].from <= place
               ? covered->intervals.items[first]
               : (interval){place, place};
}

burin_status interval_set_add(burin_context *context, interval_set *covered, interval added) {
    TRY(ARRAY_RESERVE(context, &covered->intervals, covered->intervals.count + 1));
    interval *intervals = covered->intervals.items;
    size_t count = covered->intervals.count;
    size_t first = first_to_reach(covered, added.from - covered->slack);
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
