/* Where segments meet. End 2i is the start of segment i, and end 2i + 1 its finish. */
#ifndef DRAWING_STROKES_ENDS_H
#define DRAWING_STROKES_ENDS_H

#include "drawing/strokes/segment2.h"

static inline vec2 end_place(const segment2 *segments, size_t end) {
    return end % 2 ? segments[end / 2].b : segments[end / 2].a;
}

/* The unit direction from an end into its segment. */
static inline vec2 end_heading(const segment2 *segments, size_t end) {
    return vec2_unit(vec2_sub(end_place(segments, end ^ 1), end_place(segments, end)));
}

/* For each end, the earliest end within `reach` that it is taken to meet, which may be itself. With
 * `alike`, only ends of one layer and object meet. The caller frees `*joints`. */
burin_status find_joints(burin_context *context, const segment2_array *segments, double reach,
                         bool alike, uint32_t **joints);

#endif
