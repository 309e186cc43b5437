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

static void place_end(fan_traversal *walk, int which) {
    const ray_fan *fan = walk->steering;
    fan_end *end = &walk->ends[which];
    vec3 point = vec3_mix(fan->line.a, fan->line.b, which ? walk->open.to : walk->open.from);
    vec3 local = tree_local(walk->tree, point), way = vec3_unit(viewpoint_toward(fan->from, point));
    vec3 inward = vec3_scale(vec3_sub(fan->line.b, fan->line.a), which ? -1 : 1);
    const vec3 normals[3] = {{0, way.z, -way.y}, {-way.z, 0, way.x}, {way.y, -way.x, 0}};
    for (int axis = 0; axis < 3; axis++) {
        vec3 normal = vec3_scale(normals[axis], vec3_dot(normals[axis], inward) < 0 ? -1 : 1);
        end->limits[axis] = local_plane(local, normal, walk->margin);
        end->point[axis] = quad_all((float)vec3_axis(local, axis));
        end->way[axis] = quad_all((float)vec3_axis(way, axis));
    }
    end->slack = walk->margin + TREE_ROUNDING * (float)vec3_largest(vec3_abs(local));
}

static void aim(fan_traversal *walk) {
    walk->aimed = walk->open;
    place_end(walk, 0);
    place_end(walk, 1);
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

    vec3 start = tree_local(tree, fan->line.a);
    bool in_surface = vec3_dot(fan->surface, viewpoint_toward(fan->from, fan->line.a)) > 0;
    walk->side = local_plane(start, fan->side, 0);
    walk->back = local_plane(start, in_surface ? fan->surface : vec3_unit(fan->toward),
                             lesser(beyond * tree->scale, ENDLESS));
    walk->margin = (float)((fan->offset_a + fan->offset_b) * tree->scale);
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

/* Where corners stand: beside the fan, and inside each of the three limits that lie across it. */
typedef struct corner_distances {
    quad side, inside[3];
} corner_distances;

static inline corner_distances distances_at(const fan_traversal *walk, const quad corners[3]) {
    quad passed = plane_at_four(&walk->passed, corners);
    quad whole = plane_at_four(&walk->whole, corners);
    return (corner_distances){plane_at_four(&walk->side, corners),
                              {passed - (float)walk->open.from * whole,
                               (float)walk->open.to * whole - passed,
                               plane_at_four(&walk->back, corners)}};
}

/* A face matters only if the part of it that is near the fan's plane gets inside each limit. That
 * part's corners all lie on the face's edges. */
static unsigned faces_met(const fan_traversal *walk, quad_mask triangles) {
    four_faces faces;
    four_faces_load(walk->tree, triangles, &faces);
    corner_distances distance[3];
    for (int k = 0; k < 3; k++)
        distance[k] = distances_at(walk, faces.corners[k]);
    quad margin = faces.slack + walk->margin, least = -faces.slack - walk->ratio_slack;
    quad_mask reached[3] = {{0}};
    for (int k = 0; k < 3; k++) {
        const corner_distances *from = &distance[k], *to = &distance[(k + 1) % 3];
        quad rate = 1 / (to->side - from->side);
        quad low = (-margin - from->side) * rate, high = (margin - from->side) * rate;
        quad enters = quad_max(quad_min(low, high), quad_all(0));
        quad leaves = quad_min(quad_max(low, high), quad_all(1));
        for (int limit = 0; limit < 3; limit++) {
            quad gain = to->inside[limit] - from->inside[limit];
            quad most = from->inside[limit] + quad_max(gain * enters, gain * leaves);
            reached[limit] |= (enters <= leaves) & (most >= least);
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

/* How far each box gets inside a plane that runs along an axis. */
static inline quad depth_inside(const float_plane *limit, int axis, const tree_node *node) {
    int i = (axis + 1) % 3, j = (axis + 2) % 3;
    return limit->normal[i] * node->centre[i] + limit->normal[j] * node->centre[j] + limit->offset +
           limit->reach[i] * node->half[i] + limit->reach[j] * node->half[j];
}

/* These planes are all that can part a box from the fan. */
static unsigned upright_boxes_met(const fan_traversal *walk, const tree_node *node, quad *heights) {
    *heights = plane_at_four(&walk->back, node->centre);
    quad distance = quad_min(*heights + quad_dot(walk->back.reach, node->half),
                             quad_dot(walk->side.reach, node->half) + walk->margin -
                                 quad_abs(plane_at_four(&walk->side, node->centre)));
    for (int axis = 0; axis < 3; axis++)
        distance =
            quad_min(distance, quad_min(depth_inside(&walk->ends[0].limits[axis], axis, node),
                                        depth_inside(&walk->ends[1].limits[axis], axis, node)));
    return quad_bits(distance >= 0);
}

/* A function's value at the middle of each box, and how far from that it gets in the box. */
typedef struct box_range {
    quad middle, radius;
} box_range;

static box_range over_turned_boxes(const float_plane *limit, const fitted_node *fitted) {
    box_range range = {limit->offset, quad_all(0)};
    for (int axis = 0; axis < 3; axis++) {
        quad slope = quad_dot(limit->normal, fitted->axes[axis]);
        range.middle += slope * fitted->whole.middle[axis];
        range.radius += quad_abs(slope) * fitted->whole.half[axis];
    }
    return range;
}

/* How far to one side of an end's ray each box lies, looking along the box. */
static box_range beside_ray(const fan_end *end, const fitted_node *fitted) {
    quad way[3], offset[3];
    for (int axis = 1; axis < 3; axis++) {
        way[axis] = quad_dot(fitted->axes[axis], end->way);
        offset[axis] = fitted->whole.middle[axis] - quad_dot(fitted->axes[axis], end->point);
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
            tree_push_child(walk->stack, &walk->depth, node->first[k], heights[k], &lowest);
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
