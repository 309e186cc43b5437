#include "drawing/casting/fan_traversal.h"

#include "scene/trees/four_faces.h"

/* Differences of infinities would be no numbers. */
static const double ENDLESS = 1e30;

/* All in the tree's coordinates. It is moved back by `margin`, or more if `normal` is short of
 * unit. */
static float_plane local_plane(vec3 point, vec3 normal, double margin) {
    float_plane local = {
        .normal = {quad_all((float)normal.x), quad_all((float)normal.y), quad_all((float)normal.z)},
        .offset = quad_all((float)(margin - vec3_dot(normal, point)))};
    for (int axis = 0; axis < 3; axis++)
        local.reach[axis] = quad_abs(local.normal[axis]);
    return local;
}

/* Along an axis and along `way`. */
static inline vec2 axial_normal(vec3 way, int axis) {
    return (vec2){vec3_axis(way, (axis + 2) % 3), -vec3_axis(way, (axis + 1) % 3)};
}

static inline double axial_dot(vec2 normal, vec3 offset, int axis) {
    return normal.x * vec3_axis(offset, (axis + 1) % 3) +
           normal.y * vec3_axis(offset, (axis + 2) % 3);
}

static inline void place_limit(axial_plane *limit, vec2 normal, double offset) {
    quad first = quad_all((float)normal.x), second = quad_all((float)normal.y);
    *limit = (axial_plane){
        {first, second}, {quad_abs(first), quad_abs(second)}, quad_all((float)offset)};
}

static void place_end_limits(fan_traversal *walk, int which, vec3 point, vec3 way) {
    const segment3 *line = &walk->steering->line;
    vec3 inward = vec3_scale(vec3_sub(line->b, line->a), which ? -1 : 1);
    for (int axis = 0; axis < 3; axis++) {
        vec2 normal = axial_normal(way, axis);
        normal = vec2_scale(normal, copysign(1, axial_dot(normal, inward, axis)));
        place_limit(&walk->limits[which][axis], normal,
                    walk->margin - axial_dot(normal, point, axis));
    }
}

static void place_middle_limits(fan_traversal *walk, const vec3 points[2], vec3 way) {
    vec3 half = vec3_scale(vec3_sub(points[1], points[0]), 0.5), middle = vec3_add(points[0], half);
    for (int axis = 0; axis < 3; axis++) {
        vec2 normal = axial_normal(way, axis);
        double offset = -axial_dot(normal, middle, axis);
        double half_width = fabs(axial_dot(normal, half, axis));
        place_limit(&walk->limits[0][axis], normal, offset);
        /* For a box near one end, the two are large and all but cancel. */
        walk->half_widths[axis] =
            quad_all((float)(half_width * (1 + TREE_ROUNDING / 4)) + walk->margin);
    }
}

static void aim(fan_traversal *walk) {
    const ray_fan *fan = walk->steering;
    vec3 points[2], way = fan->from.position;
    walk->aimed = walk->open;
    for (int which = 0; which < 2; which++) {
        vec3 point = vec3_mix(fan->line.a, fan->line.b, which ? walk->open.to : walk->open.from);
        vec3 local = points[which] = tree_local(walk->tree, point);
        if (!walk->is_parallel) {
            way = vec3_unit(viewpoint_toward(fan->from, point));
            place_end_limits(walk, which, local, way);
        }
        walk->ends[which] =
            (fan_end){{(float)local.x, (float)local.y, (float)local.z},
                      {(float)way.x, (float)way.y, (float)way.z},
                      walk->margin + TREE_ROUNDING * (float)vec3_largest(vec3_abs(local))};
    }
    if (walk->is_parallel)
        place_middle_limits(walk, points, way);
}

/* Both planes are scaled alike, until neither is steeper than a unit normal makes one. */
static void place_ratio(fan_traversal *walk, vec3 start) {
    const ray_fan *fan = walk->steering;
    vec3 slope = vec3_scale(fan->toward, fan->from.is_point ? -1 : 0);
    double unit = 1 / (vec3_length(fan->along) + vec3_length(slope));
    double length = unit * walk->tree->scale;
    walk->passed = local_plane(start, vec3_scale(fan->along, unit), 0);
    walk->whole = local_plane(start, vec3_scale(slope, unit), length);
    walk->ratio_slack = TREE_ROUNDING * (float)(vec3_largest(vec3_abs(start)) + length);
}

static vec3 flattened_point(const mesh_tree *tree, vec3 point) {
    return vec3_add(tree->origin, tree_flatten(tree, vec3_sub(point, tree->origin)));
}

/* Flattening along the rays keeps distances across the fan, and shortens the rest. */
static const ray_fan *flatten_fan(const mesh_tree *tree, const ray_fan *fan, ray_fan *flattened) {
    viewpoint from = {vec3_unit(tree_flatten(tree, fan->from.position)), false};
    segment3 line = {flattened_point(tree, fan->line.a), flattened_point(tree, fan->line.b)};
    if (!fan_through(from, line, flattened))
        return NULL;
    flattened->offset_a = fan->offset_a;
    flattened->offset_b = fan->offset_b;
    return flattened;
}

void traversal_begin(fan_traversal *walk, const mesh_tree *tree, const ray_fan *fan,
                     double beyond) {
    walk->tree = tree;
    walk->fan = fan;
    walk->open = (interval){0, 1};
    walk->aimed = (interval){-INFINITY, INFINITY};
    walk->node = tree->nodes;
    walk->leaves = walk->lanes = 0;
    walk->tried = (quad_mask){-1, -1, -1, -1};
    walk->stack[0] = 0;
    walk->depth = 1;
    walk->keeps_to_sides = false;
    if (tree->is_flattened) {
        beyond = greater(beyond, 0);
        const ray_fan *flattened = flatten_fan(tree, fan, &walk->flattened);
        walk->depth = flattened != NULL;
        fan = flattened ? flattened : fan;
    }
    walk->steering = fan;
    walk->beyond = beyond;
    walk->order = 1;

    vec3 start = tree_local(tree, fan->line.a);
    bool in_surface = vec3_dot(fan->surface, viewpoint_toward(fan->from, fan->line.a)) > 0;
    walk->side = local_plane(start, fan->side, 0);
    walk->back = local_plane(start, in_surface ? fan->surface : vec3_unit(fan->toward),
                             lesser(beyond * tree->scale, ENDLESS));
    walk->is_parallel = !fan->from.is_point;
    walk->margin = (float)(tree->scale * (walk->is_parallel ? greater(fan->offset_a, fan->offset_b)
                                                            : fan->offset_a + fan->offset_b));
    place_ratio(walk, start);
}

/* `back` runs along the segment's whole line, and so keeps every box in a row that is flush with
 * it.
 */
static void place_deepest(fan_traversal *walk) {
    const ray_fan *fan = walk->steering;
    vec3 way = fan->from.is_point ? (vec3){0, 0, 0} : fan->from.position;
    vec3 end = vec3_dot(way, vec3_sub(fan->line.b, fan->line.a)) < 0 ? fan->line.b : fan->line.a;
    double beyond = greater(walk->beyond, 0) * vec3_length(fan->toward) * walk->tree->scale;
    walk->deepest = local_plane(tree_local(walk->tree, end), way, lesser(beyond, ENDLESS));
}

/* The offset is linear in space, so each offset fan lies in a plane. */
static void place_sides(fan_traversal *walk) {
    const ray_fan *fan = walk->steering;
    vec3 start = tree_local(walk->tree, fan->line.a);
    vec3 slope = vec3_step(vec3_scale(fan->along, fan->offset_b - fan->offset_a), fan->toward,
                           fan->from.is_point ? -fan->offset_a : 0);
    for (int side = 0; side < FAN_SIDES; side++) {
        double sign = fan_offset_sign(side);
        walk->beside[side] = local_plane(start, vec3_step(fan->side, slope, -sign),
                                         -sign * fan->offset_a * walk->tree->scale);
    }
    walk->ahead = local_plane(start, vec3_unit(fan->toward), 0);
    place_deepest(walk);
}

void traversal_keep_to_sides(fan_traversal *walk, double first_reach, double second_reach) {
    if (!walk->keeps_to_sides)
        place_sides(walk);
    walk->keeps_to_sides = true;
    walk->reaches[0] = (float)(first_reach * walk->tree->scale);
    walk->reaches[1] = (float)(second_reach * walk->tree->scale);
}

static inline quad plane_at_four(const float_plane *limit, const quad points[3]) {
    return quad_dot(limit->normal, points) + limit->offset;
}

static inline quad highest_of_three(const quad values[3]) {
    return quad_max(quad_max(values[0], values[1]), values[2]);
}

static inline quad lowest_of_three(const quad values[3]) {
    return quad_min(quad_min(values[0], values[1]), values[2]);
}

/* Where four faces' corners stand: beside the fan, and inside each of three limits across it. */
typedef struct corner_distances {
    quad side[3], inside[3][3];
    quad margin, least; /* the most to either side that is near, and the least that is inside */
} corner_distances;

/* False as soon as every face is seen to have all its corners beyond one limit. */
static inline bool measure_corners(const fan_traversal *walk, const four_faces *faces,
                                   corner_distances *to) {
    to->margin = faces->slack + walk->margin;
    to->least = -faces->slack - walk->ratio_slack;
    for (int k = 0; k < 3; k++)
        to->side[k] = plane_at_four(&walk->side, faces->corners[k]);
    quad_mask is_near =
        (lowest_of_three(to->side) <= to->margin) & (highest_of_three(to->side) >= -to->margin);
    if (!quad_bits(is_near))
        return false;
    for (int k = 0; k < 3; k++) {
        quad passed = plane_at_four(&walk->passed, faces->corners[k]);
        quad whole =
            walk->is_parallel ? walk->whole.offset : plane_at_four(&walk->whole, faces->corners[k]);
        to->inside[0][k] = passed - (float)walk->open.from * whole;
        to->inside[1][k] = (float)walk->open.to * whole - passed;
        to->inside[2][k] = plane_at_four(&walk->back, faces->corners[k]);
    }
    for (int limit = 0; limit < 3; limit++)
        is_near &= highest_of_three(to->inside[limit]) >= to->least;
    return quad_bits(is_near) != 0;
}

/* A face matters only if the part of it that is near the fan's plane gets inside each limit. That
 * part's corners all lie on the face's edges. */
static unsigned faces_met(const fan_traversal *walk, quad_mask triangles) {
    four_faces faces;
    corner_distances at;
    four_faces_load(walk->tree, triangles, &faces);
    if (!measure_corners(walk, &faces, &at))
        return 0;
    quad_mask reached[3] = {{0}};
    for (int from = 0; from < 3; from++) {
        int to = (from + 1) % 3;
        quad rate = 1 / (at.side[to] - at.side[from]);
        quad low = (-at.margin - at.side[from]) * rate, high = (at.margin - at.side[from]) * rate;
        quad enters = quad_max(quad_min(low, high), quad_all(0));
        quad leaves = quad_min(quad_max(low, high), quad_all(1));
        for (int limit = 0; limit < 3; limit++) {
            quad gain = at.inside[limit][to] - at.inside[limit][from];
            quad most = at.inside[limit][from] + quad_max(gain * enters, gain * leaves);
            reached[limit] |= (enters <= leaves) & (most >= at.least);
        }
    }
    return quad_bits(reached[0] & reached[1] & reached[2]);
}

void traversal_try_first(fan_traversal *walk, occluder_cache recent) {
    quad_mask known = recent.triangles != 0;
    walk->tried = recent.triangles - 1;
    walk->triangles = walk->tried & known;
    walk->lanes = known[0] ? quad_bits(known) & faces_met(walk, walk->triangles) : 0;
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
static inline quad depth_inside(const fan_traversal *walk, int axis, const tree_node *node) {
    box_range first = over_upright_boxes(&walk->limits[0][axis], axis, node);
    if (walk->is_parallel)
        return first.radius + walk->half_widths[axis] - quad_abs(first.middle);
    box_range last = over_upright_boxes(&walk->limits[1][axis], axis, node);
    return quad_min(first.middle + first.radius, last.middle + last.radius);
}

/* These planes are all that can part a box from the fan. */
static unsigned upright_boxes_met(const fan_traversal *walk, const tree_node *node, quad *heights) {
    *heights = plane_at_four(&walk->back, node->centre);
    quad distance = quad_min(*heights + quad_dot(walk->back.reach, node->half),
                             quad_dot(walk->side.reach, node->half) + walk->margin -
                                 quad_abs(plane_at_four(&walk->side, node->centre)));
    for (int axis = 0; axis < 3; axis++)
        distance = quad_min(distance, depth_inside(walk, axis, node));
    return quad_bits(distance >= 0);
}

static box_range over_turned_boxes(const float_plane *limit, const fitted_node *fitted) {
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
static box_range beside_ray(const fan_end *end, const fitted_node *fitted) {
    quad way[3], offset[3];
    for (int axis = 1; axis < 3; axis++) {
        way[axis] = dot_each(fitted->axes[axis], end->way);
        offset[axis] = fitted->whole.middle[axis] - dot_each(fitted->axes[axis], end->point);
    }
    return (box_range){way[2] * offset[1] - way[1] * offset[2],
                       quad_abs(way[2]) * fitted->whole.half[1] +
                           quad_abs(way[1]) * fitted->whole.half[2] + end->slack};
}

static unsigned turned_boxes_met(const fan_traversal *walk, const fitted_node *fitted) {
    box_range side = over_turned_boxes(&walk->side, fitted),
              back = over_turned_boxes(&walk->back, fitted);
    box_range first = beside_ray(&walk->ends[0], fitted), last = beside_ray(&walk->ends[1], fitted);
    quad distance =
        quad_min(side.radius + walk->margin - quad_abs(side.middle), back.middle + back.radius);
    distance = quad_min(distance, quad_max(first.radius + first.middle, last.radius + last.middle));
    distance = quad_min(distance, quad_max(first.radius - first.middle, last.radius - last.middle));
    return quad_bits(distance >= 0);
}

/* Over the turned boxes if there are any, or else the upright ones. */
static box_range over_boxes(const float_plane *limit, const tree_node *node,
                            const fitted_node *fitted) {
    if (fitted)
        return over_turned_boxes(limit, fitted);
    return (box_range){plane_at_four(limit, node->centre), quad_dot(limit->reach, node->half)};
}

static unsigned boxes_at_sides(const fan_traversal *walk, const tree_node *node,
                               const fitted_node *fitted) {
    box_range ahead = over_boxes(&walk->ahead, node, fitted);
    quad_mask met = {0};
    for (int side = 0; side < FAN_SIDES; side++) {
        box_range beside = over_boxes(&walk->beside[side], node, fitted);
        met |= (quad_abs(beside.middle) <= beside.radius) &
               (ahead.middle - ahead.radius <= walk->reaches[side]);
    }
    box_range deepest = over_boxes(&walk->deepest, node, fitted);
    return quad_bits(met & (deepest.middle + deepest.radius >= 0));
}

static void open_node(fan_traversal *walk) {
    const tree_node *node = walk->node = &walk->tree->nodes[walk->stack[--walk->depth]];
    quad heights;
    unsigned lanes = upright_boxes_met(walk, node, &heights);
    if (lanes && walk->keeps_to_sides)
        lanes &= boxes_at_sides(walk, node, NULL);
    if (lanes && node->fitted) {
        const fitted_node *fitted = tree_fitted(walk->tree, node);
        lanes &= turned_boxes_met(walk, fitted);
        if (lanes && walk->keeps_to_sides)
            lanes &= boxes_at_sides(walk, node, fitted);
    }
    for (float lowest = INFINITY; lanes;) {
        int k = quad_next_lane(&lanes);
        if (node->count[k] > 0)
            walk->leaves |= 1U << k;
        else
            tree_push_child(walk->stack, &walk->depth, node->first[k], walk->order * heights[k],
                            &lowest);
    }
}

static void open_leaf(fan_traversal *walk) {
    int k = quad_next_lane(&walk->leaves);
    uint32_t count = walk->node->count[k];
    quad_mask triangles = four_numbers(walk->tree->order + walk->node->first[k], count);
    quad_mask tried = (triangles == walk->tried[0]) | (triangles == walk->tried[1]) |
                      (triangles == walk->tried[2]) | (triangles == walk->tried[3]);
    walk->triangles = triangles;
    walk->lanes = faces_met(walk, triangles) & ~quad_bits(tried) & ((1U << count) - 1);
}

/* The ends' planes cost more than a node does, so a walk that its cached occluders settle never
 * makes them, and a small gain is not worth new ones. */
bool traversal_find_leaf(fan_traversal *walk) {
    const double worthwhile = 0.7;
    if (walk->open.to - walk->open.from < worthwhile * (walk->aimed.to - walk->aimed.from))
        aim(walk);
    while (!walk->lanes) {
        if (walk->leaves)
            open_leaf(walk);
        else if (walk->depth > 0)
            open_node(walk);
        else
            return false;
    }
    return true;
}
