/* What a ray fan meets, and the upper envelope of that. */
#ifndef DRAWING_CASTING_SPANS_H
#define DRAWING_CASTING_SPANS_H

#include "base/array.h"
#include "base/interval.h"

/* Where a face crosses a fan. Height is linear along it, 0 on the segment, and greater nearer the
 * viewpoint. */
typedef struct span {
    interval along;
    double from_height, to_height;
    uint32_t triangle;
} span;

typedef ARRAY(span) span_array;

static inline double span_height(const span *hit, double at) {
    return mix(hit->from_height, hit->to_height,
               (at - hit->along.from) / (hit->along.to - hit->along.from));
}

/* Replaces `spans` by their highest parts, in order. `spare` is scratch space. */
burin_status keep_envelope(burin_context *context, span_array *spans, span_array *spare);

#endif
