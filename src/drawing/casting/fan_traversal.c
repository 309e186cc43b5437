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
        place_limit(&walk->bounds.limits[which][axis], normal,
                    walk->bounds.margin - axial_dot(normal, point, axis));
    }
}

static void place_middle_limits(fan_traversal *walk, const vec3 points[2], vec3 way) {
    vec3 half = vec3_scale(vec3_sub(points[1], points[0]), 0.5), middle = vec3_add(points[0], half);
    for (int axis = 0; axis < 3; axis++) {
        vec2 normal = axial_normal(way, axis);
        double offset = -axial_dot(normal, middle, axis);
        double half_width = fabs(axial_dot(normal, half, axis));
        place_limit(&walk->bounds.limits[0][axis], normal, offset);
        /* For a box near one end, the two are large and all but cancel. */
        walk->bounds.half_widths[axis] =
            quad_all((float)(half_width * (1 + TREE_ROUNDING / 4)) + walk->bounds.margin);
    }
}

static void aim(fan_traversal *walk) {
    const ray_fan *fan = walk->steering;
    vec3 points[2], way = fan->from.position;
    walk->aimed = walk->open;
    for (int which = 0; which < 2; which++) {
        vec3 point = vec3_mix(fan->line.a, fan->line.b, which ? walk->open.to : walk->open.from);
        vec3 local = points[which] = tree_local(walk->tree, point);
        if (!walk->bounds.is_parallel) {
            way = vec3_unit(viewpoint_toward(fan->from, point));
            place_end_limits(walk, which, local, way);
        }
        walk->bounds.ends[which] =
            (fan_end){{(float)local.x, (float)local.y, (float)local.z},
                      {(float)way.x, (float)way.y, (float)way.z},
                      walk->bounds.margin + TREE_ROUNDING * (float)vec3_largest(vec3_abs(local))};
    }
    if (walk->bounds.is_parallel)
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
    walk->bounds.side = local_plane(start, fan->side, 0);
    walk->bounds.back = local_plane(start, in_surface ? fan->surface : vec3_unit(fan->toward),
                                    lesser(beyond * tree->scale, ENDLESS));
    walk->bounds.is_parallel = !fan->from.is_point;
    walk->bounds.margin =
        (float)(tree->scale * (walk->bounds.is_parallel ? greater(fan->offset_a, fan->offset_b)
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
    walk->bounds.deepest = local_plane(tree_local(walk->tree, end), way, lesser(beyond, ENDLESS));
}

/* The offset is linear in space, so each offset fan lies in a plane. */
static void place_sides(fan_traversal *walk) {
    const ray_fan *fan = walk->steering;
    vec3 start = tree_local(walk->tree, fan->line.a);
    vec3 slope = vec3_step(vec3_scale(fan->along, fan->offset_b - fan->offset_a), fan->toward,
                           fan->from.is_point ? -fan->offset_a : 0);
    for (int side = 0; side < FAN_SIDES; side++) {
        double sign = fan_offset_sign(side);
        walk->bounds.beside[side] = local_plane(start, vec3_step(fan->side, slope, -sign),
                                                -sign * fan->offset_a * walk->tree->scale);
    }
    walk->bounds.ahead = local_plane(start, vec3_unit(fan->toward), 0);
    place_deepest(walk);
}

void traversal_keep_to_sides(fan_traversal *walk, double first_reach, double second_reach) {
    if (!walk->keeps_to_sides)
        place_sides(walk);
    walk->keeps_to_sides = true;
    walk->bounds.reaches[0] = (float)(first_reach * walk->tree->scale);
    walk->bounds.reaches[1] = (float)(second_reach * walk->tree->scale);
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
    to->margin = faces->slack + walk->bounds.margin;
    to->least = -faces->slack - walk->ratio_slack;
    for (int k = 0; k < 3; k++)
        to->side[k] = plane_at_four(&walk->bounds.side, faces->corners[k]);
    quad_mask is_near =
        (lowest_of_three(to->side) <= to->margin) & (highest_of_three(to->side) >= -to->margin);
    if (!quad_bits(is_near))
        return false;
    for (int k = 0; k < 3; k++) {
        quad passed = plane_at_four(&walk->passed, faces->corners[k]);
        quad whole = walk->bounds.is_parallel ? walk->whole.offset
                                              : plane_at_four(&walk->whole, faces->corners[k]);
        to->inside[0][k] = passed - (float)walk->open.from * whole;
        to->inside[1][k] = (float)walk->open.to * whole - passed;
        to->inside[2][k] = plane_at_four(&walk->bounds.back, faces->corners[k]);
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

static void open_node(fan_traversal *walk) {
    const tree_node *node = walk->node = &walk->tree->nodes[walk->stack[--walk->depth]];
    quad heights;
    unsigned lanes = upright_boxes_met(&walk->bounds, node, &heights);
    if (lanes && walk->keeps_to_sides)
        lanes &= boxes_at_sides(&walk->bounds, node, NULL);
    if (lanes && node->fitted) {
        const fitted_node *fitted = tree_fitted(walk->tree, node);
        lanes &= turned_boxes_met(&walk->bounds, fitted);
        if (lanes && walk->keeps_to_sides)
            lanes &= boxes_at_sides(&walk->bounds, node, fitted);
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
