#include "drawing/strokes/interval_set.h"

#include "base/context.h"
#include "base/search.h"

#include <string.h>

static int compare_with_end(const void *place, const void *item) {
    return *(const double *)place > ((const interval *)item)->to;
}

static inline size_t first_to_reach(const interval_set *covered, double place) {
    return lower_bound(&place, covered->intervals.items, covered->intervals.count, sizeof(interval),
                       compare_with_end);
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
