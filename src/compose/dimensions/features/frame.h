/* The three directions along which a part is measured. Features are given in these coordinates. */
#ifndef COMPOSE_DIMENSIONS_FRAME_H
#define COMPOSE_DIMENSIONS_FRAME_H

#include "base/interval.h"

/* The sine of the angle within which a direction is along an axis. */
static const double MOST_TILT = 2e-4;

typedef struct part_frame {
    vec3 axes[3]; /* unit, and square to each other */
} part_frame;

static inline vec3 into_frame(const part_frame *frame, vec3 point) {
    return (vec3){vec3_dot(frame->axes[0], point), vec3_dot(frame->axes[1], point),
                  vec3_dot(frame->axes[2], point)};
}

static inline vec3 out_of_frame(const part_frame *frame, vec3 point) {
    vec3 partial = vec3_step(vec3_scale(frame->axes[0], point.x), frame->axes[1], point.y);
    return vec3_step(partial, frame->axes[2], point.z);
}

static inline vec3 vec3_with(vec3 point, int axis, double value) {
    return (vec3){axis == 0 ? value : point.x, axis == 1 ? value : point.y,
                  axis == 2 ? value : point.z};
}

static inline vec3 along_axis(int axis, double length) {
    return vec3_with((vec3){0}, axis, length);
}

/* Seen along an axis: toward the next axis, and the one after. */
static inline vec2 across_axis(vec3 point, int axis) {
    return (vec2){vec3_axis(point, (axis + 1) % 3), vec3_axis(point, (axis + 2) % 3)};
}

static inline vec3 from_across_axis(vec2 point, int axis) {
    return vec3_with(along_axis((axis + 1) % 3, point.x), (axis + 2) % 3, point.y);
}

/* The axis that a unit direction of the scene runs along, either way; or -1. */
static inline int frame_axis_of(const part_frame *frame, vec3 way) {
    vec3 turned = into_frame(frame, way);
    for (int axis = 0; axis < 3; axis++)
        if (vec3_length(vec3_with(turned, axis, 0)) <= MOST_TILT)
            return axis;
    return -1;
}

static inline interval box_range(box b, int axis) {
    return (interval){vec3_axis(b.low, axis), vec3_axis(b.high, axis)};
}

static inline double box_side(box b, int axis) { return vec3_axis(vec3_sub(b.high, b.low), axis); }

/* A place along an axis that a dimension can end on. */
typedef struct level {
    double at;
    box reach; /* of what lies there; an extension line starts from its nearer end */
} level;

#endif
