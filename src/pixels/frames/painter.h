/* The order of drawing, for the two methods that have no depth test. */
#ifndef PIXELS_FRAMES_PAINTER_H
#define PIXELS_FRAMES_PAINTER_H

#include "pixels/frames/frame.h"

/* Sets the frame's `places`, if its method is the painter's. */
burin_status painter_order(burin_context *context, pixel_frame *frame);

/* Drawing in order leaves at each sample the face that came last. The kernels get there in any
 * order, and so on any number of threads, by taking this in place of the face's nearness. */
static inline float painter_priority(const pixel_frame *frame, const pixel_instance *instance,
                                     uint32_t triangle) {
    const uint32_t least_normal_float = 0x00800000;
    uint32_t number = instance->first_triangle + triangle;
    uint32_t bits =
        least_normal_float +
        (frame->options.method == BURIN_METHOD_PAINTER ? frame->places.items[number] : number);
    float priority;
    memcpy(&priority, &bits, sizeof priority);
    return priority;
}

#endif
