/* Which of a node's four boxes a fan may meet, one bit each. */
#ifndef DRAWING_CASTING_FAN_BOXES_H
#define DRAWING_CASTING_FAN_BOXES_H

#include "drawing/casting/ray_fan.h"
#include "scene/trees/tree.h"

typedef struct float_plane {
    quad normal[3], reach[3], offset; /* `reach` is the normal without its signs */
} float_plane;

/* The ray at one end of a fan. */
typedef struct fan_end {
    float point[3], way[3], slack;
} fan_end;

/* A plane that runs along one axis, by its normal's parts along the next two. */
typedef struct axial_plane {
    quad normal[2], reach[2], offset;
} axial_plane;

/* In the tree's coordinates. */
typedef struct fan_bounds {
    float_plane side, back;
    fan_end ends[2];
    /* Through each end's ray and along x, y and z, facing the fan. Parallel rays need just the
     * first three, which then lie halfway between the ends and `half_widths` from each. */
    axial_plane limits[2][3];
    quad half_widths[3];
    /* These three, and `reaches`, are set only once a traversal keeps to the sides. */
    float_plane beside[FAN_SIDES]; /* the offset fans */
    float_plane ahead;             /* through the segment, facing the viewpoint */
    float_plane deepest;           /* square to parallel rays, behind all that matters */
    float margin, reaches[FAN_SIDES];
    bool is_parallel;
} fan_bounds;

static inline quad plane_at_four(const float_plane *limit, const quad points[3]) {
    return quad_dot(limit->normal, points) + limit->offset;
}

/* A function's value at the middle of each box, and how far from that it gets in the box. */
typedef struct box_range {
    quad middle, radius;
} box_range;

static inline box_range over_upright_boxes(const axial_plane *limit, int axis,
                                           const tree_node *node) {
    int i = (axis + 1) % 3, j = (axis + 2) % 3;
    return (box_range){limit->normal[0] * node->centre[i] + limit->normal[1] * node->centre[j] +
                           limit->offset,
                       limit->reach[0] * node->half[i] + limit->reach[1] * node->half[j]};
}

/* How far each box gets between the two limits that run along an axis. */
static inline quad depth_inside(const fan_bounds *fan, int axis, const tree_node *node) {
    box_range first = over_upright_boxes(&fan->limits[0][axis], axis, node);
    if (fan->is_parallel)
        return first.radius + fan->half_widths[axis] - quad_abs(first.middle);
    box_range last = over_upright_boxes(&fan->limits[1][axis], axis, node);
    return quad_min(first.middle + first.radius, last.middle + last.radius);
}

/* These planes are all that can part a box from the fan. */
static inline unsigned upright_boxes_met(const fan_bounds *fan, const tree_node *node,
                                         quad *heights) {
    *heights = plane_at_four(&fan->back, node->centre);
    quad distance = quad_min(*heights + quad_dot(fan->back.reach, node->half),
                             quad_dot(fan->side.reach, node->half) + fan->margin -
                                 quad_abs(plane_at_four(&fan->side, node->centre)));
    for (int axis = 0; axis < 3; axis++)
        distance = quad_min(distance, depth_inside(fan, axis, node));
    return quad_bits(distance >= 0);
}

static inline box_range over_turned_boxes(const float_plane *limit, const fitted_node *fitted) {
    box_range range = {limit->offset, quad_all(0)};
    for (int axis = 0; axis < 3; axis++) {
        quad slope = quad_dot(limit->normal, fitted->axes[axis]);
        range.middle += slope * fitted->whole.middle[axis];
        range.radius += quad_abs(slope) * fitted->whole.half[axis];
    }
    return range;
}

static inline quad dot_each(const quad four[3], const float one[3]) {
    return four[0] * one[0] + four[1] * one[1] + four[2] * one[2];
}

/* How far to one side of an end's ray each box lies, looking along the box. */
static inline box_range beside_ray(const fan_end *end, const fitted_node *fitted) {
    quad way[3], offset[3];
    for (int axis = 1; axis < 3; axis++) {
        way[axis] = dot_each(fitted->axes[axis], end->way);
        offset[axis] = fitted->whole.middle[axis] - dot_each(fitted->axes[axis], end->point);
    }
    return (box_range){way[2] * offset[1] - way[1] * offset[2],
                       quad_abs(way[2]) * fitted->whole.half[1] +
                           quad_abs(way[1]) * fitted->whole.half[2] + end->slack};
}

static inline unsigned turned_boxes_met(const fan_bounds *fan, const fitted_node *fitted) {
    box_range side = over_turned_boxes(&fan->side, fitted),
              back = over_turned_boxes(&fan->back, fitted);
    box_range first = beside_ray(&fan->ends[0], fitted), last = beside_ray(&fan->ends[1], fitted);
    quad distance =
        quad_min(side.radius + fan->margin - quad_abs(side.middle), back.middle + back.radius);
    distance = quad_min(distance, quad_max(first.radius + first.middle, last.radius + last.middle));
    distance = quad_min(distance, quad_max(first.radius - first.middle, last.radius - last.middle));
    return quad_bits(distance >= 0);
}

/* Over the turned boxes if there are any, or else the upright ones. */
static inline box_range over_boxes(const float_plane *limit, const tree_node *node,
                                   const fitted_node *fitted) {
    if (fitted)
        return over_turned_boxes(limit, fitted);
    return (box_range){plane_at_four(limit, node->centre), quad_dot(limit->reach, node->half)};
}

static inline unsigned boxes_at_sides(const fan_bounds *fan, const tree_node *node,
                                      const fitted_node *fitted) {
    box_range ahead = over_boxes(&fan->ahead, node, fitted);
    quad_mask met = {0};
    for (int side = 0; side < FAN_SIDES; side++) {
        box_range beside = over_boxes(&fan->beside[side], node, fitted);
        met |= (quad_abs(beside.middle) <= beside.radius) &
               (ahead.middle - ahead.radius <= fan->reaches[side]);
    }
    box_range deepest = over_boxes(&fan->deepest, node, fitted);
    return quad_bits(met & (deepest.middle + deepest.radius >= 0));
}

#endif
