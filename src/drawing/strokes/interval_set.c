#include "drawing/strokes/interval_set.h"

#include "base/context.h"

#include <string.h>

burin_status interval_set_add(burin_context *context, interval_set *covered, interval added) {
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
