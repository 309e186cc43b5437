/* Eight boxes in a clip space, and in screen space. */
#ifndef PIXELS_KERNELS_BOXES_H
#define PIXELS_KERNELS_BOXES_H

#include "pixels/kernels/geometry.h"

typedef struct range {
    floats low, high;
} range;

typedef struct projected_boxes {
    extents bounds;
    unsigned lanes;     /* in use, and not wholly before the near plane */
    unsigned cut_lanes; /* wholly or partly before it */
} projected_boxes;

INLINE range row_range(const float row[4], const bvh_node *node) {
    const float lengths[4] = {fabsf(row[0]), fabsf(row[1]), fabsf(row[2]), 0};
    floats middle = row_at(row, node->centre), half = row_along(lengths, node->half);
    return (range){middle - half, middle + half};
}

/* For factors above zero. */
INLINE range range_times(range values, range factors) {
    return (range){least(values.low * factors.low, values.low * factors.high),
                   most(values.high * factors.low, values.high * factors.high)};
}

INLINE projected_boxes project_boxes(const projection *to_clip, const bvh_node *node) {
    const floats least_w = all(to_clip->least_w);
    range w = row_range(to_clip->points[3], node);
    range over_w = {all(1) / w.high, all(1) / most(w.low, least_w)};
    range x = range_times(row_range(to_clip->points[0], node), over_w);
    range y = range_times(row_range(to_clip->points[1], node), over_w);
    floats nearest = row_range(to_clip->points[2], node).high * over_w.high;
    return (projected_boxes){
        {x.low, x.high, y.low, y.high, nearest + all(2) * nearness_margin(nearest)},
        node->lanes & lane_bits(at_least(w.high, least_w)),
        lane_bits(at_most(w.low, least_w))};
}

INLINE extents no_extents(void) {
    return all_extents((extent){INFINITY, -INFINITY, INFINITY, -INFINITY, INFINITY});
}

/* Widens the bounds of things that may be hidden, in the lanes of `mask`. */
INLINE void widen(extents *bounds, const extents *more, ints mask) {
    const extents none = no_extents();
    bounds->left = least(pick(mask, more->left, none.left), bounds->left);
    bounds->right = most(pick(mask, more->right, none.right), bounds->right);
    bounds->top = least(pick(mask, more->top, none.top), bounds->top);
    bounds->bottom = most(pick(mask, more->bottom, none.bottom), bounds->bottom);
    bounds->reach = least(pick(mask, more->reach, none.reach), bounds->reach);
}

INLINE extent merge_lanes(const extents *bounds) {
    return (extent){least_lane(bounds->left), most_lane(bounds->right), least_lane(bounds->top),
                    most_lane(bounds->bottom), least_lane(bounds->reach)};
}

#endif
