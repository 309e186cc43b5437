/* Where a tile's samples meet the ground. */
#ifndef PIXELS_KERNELS_GROUND_H
#define PIXELS_KERNELS_GROUND_H

#include "pixels/kernels/geometry.h"

/* Whether the hard shadow of the key light may fall on it within the tile. */
INLINE bool may_shadow_ground(const tile *work) {
    const ground *floor = &work->frame->floor;
    return floor->is_shown && floor->in_sight.high.x >= work->left &&
           floor->in_sight.low.x <= work->left + work->width &&
           floor->in_sight.high.y >= work->top && floor->in_sight.low.y <= work->top + work->height;
}

typedef struct ground_view {
    linear nearness;
    triple up; /* in view space */
    floats w_slope, least_w;
} ground_view;

INLINE ground_view ground_view_for(const tile *work) {
    const pixel_frame *frame = work->frame;
    const plane level = frame->floor.level;
    const pack floor = {.normal = all_triple(level.normal), .offset = all((float)level.offset)};
    const burin_transform unmoved = transform_identity();
    const projection to_clip = clip_space_projection(&work->eye, &unmoved);
    return (ground_view){pack_nearness(&to_clip, &floor, pack_facing(&to_clip, &floor)),
                         all_triple(transform_point(&frame->in_view.from_render, level.normal)),
                         all(frame->w_slope), all(to_clip.least_w)};
}

INLINE floats ground_nearness(const tile *work, const ground_view *floor, size_t stamp) {
    return linear_at(floor->nearness, sample_x(work, stamp), sample_y(work, stamp));
}

INLINE floats ground_w(const ground_view *floor, floats nearness) {
    return all(1) / (all(1) + floor->w_slope * nearness);
}

/* Below the horizon, and beyond the near plane. */
INLINE ints ground_shows(const ground_view *floor, floats w) {
    return above(w, floor->least_w) & below(w, all(INFINITY));
}

#endif
