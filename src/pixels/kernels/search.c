/* Walks the tree of objects, and each object's tree of clusters, eight boxes at a time. The boxes
 * stay in their own coordinates, so nothing is rebuilt when a camera, a light or an object moves.
 */
#include "base/context.h"
#include "pixels/kernels/boxes.h"

/* Ids must fit in 31 bits. */
enum { MOST_PACKS = INT32_MAX / LANES - GROUP_CAPACITY };

/* Where a cluster's box is longer than this share of the window's, each pack is listed alone. */
static const float LONG_CLUSTER = 0.9F;

typedef struct search {
    extents window;
    float long_side;
    const tile *work;
    const clip_space *space;
    cluster_list *found;
} search;

/* Takes the items from `first` on that have a bit in `lanes`. */
typedef burin_status leaf_visitor(const search *query, size_t first, unsigned lanes,
                                  const extents *bounds);

/* Gives the lanes that meet the window. */
static unsigned project_node(const search *query, const projection *to_clip, const bvh_node *node,
                             extents *bounds) {
    const projected_boxes seen = project_boxes(to_clip, node);
    *bounds = seen.bounds;
    return seen.lanes & lane_bits(may_hide(bounds, &query->window));
}

static burin_status walk(const search *query, const bvh *tree, const projection *to_clip, int level,
                         size_t node, leaf_visitor *visit) {
    extents bounds;
    const unsigned lanes =
        project_node(query, to_clip, &tree->nodes.items[tree->level_starts[level] + node], &bounds);
    if (level == 0)
        return lanes ? visit(query, node * LANES, lanes, &bounds) : BURIN_OK;
    EACH_BIT(lane, lanes)
    TRY(walk(query, tree, to_clip, level - 1, node * LANES + lane, visit));
    return BURIN_OK;
}

static burin_status walk_tree(const search *query, const bvh *tree, const clip_space *space,
                              const burin_transform *to_render, projection *to_clip,
                              leaf_visitor *visit) {
    *to_clip = clip_space_projection(space, to_render);
    return tree->levels > 0 ? walk(query, tree, to_clip, tree->levels - 1, 0, visit) : BURIN_OK;
}

/* Gives the end of the list. */
static found_cluster *list_packs(const search *query, found_cluster whole, found_cluster *end) {
    const projected_instance *placed = &query->found->instances.items[whole.instance_index];
    const clustered_mesh *shape = placed->instance->shape;
    extents bounds;
    EACH_BIT(lane, project_node(query, &placed->to_clip,
                                &shape->pack_boxes[whole.group - shape->clusters], &bounds)) {
        *end = whole;
        end->begin = (uint8_t)lane;
        end->end = (uint8_t)(lane + 1);
        end++->bounds = extent_lane(&bounds, lane);
    }
    return end;
}

static burin_status visit_clusters(const search *query, size_t first, unsigned lanes,
                                   const extents *bounds) {
    cluster_list *found = query->found;
    const size_t room = found->clusters.count + (size_t)LANES * CLUSTER_PACKS;
    if (found->pack_count > MOST_PACKS)
        return FAIL(query->work->context, BURIN_ERROR_LIMIT,
                    "too many triangles lie in one small part of the picture");
    TRY(ARRAY_RESERVE(query->work->context, &found->clusters, room));
    const uint32_t last = (uint32_t)found->instances.count - 1;
    const cluster *groups = &found->instances.items[last].instance->shape->clusters[first];
    const floats sides = most(bounds->right - bounds->left, bounds->bottom - bounds->top);
    found_cluster *end = found->clusters.items + found->clusters.count;
    EACH_BIT(lane, lanes) {
        const found_cluster whole = {.group = &groups[lane],
                                     .bounds = extent_lane(bounds, lane),
                                     .side = float_lane(&sides, lane),
                                     .instance_index = last,
                                     .first_id = NO_ID,
                                     .end = (uint8_t)groups[lane].pack_count};
        found->pack_count += whole.end;
        if (whole.side > query->long_side)
            end = list_packs(query, whole, end);
        else
            *end++ = whole;
    }
    found->clusters.count = (size_t)(end - found->clusters.items);
    return BURIN_OK;
}

static burin_status visit_instances(const search *query, size_t first, unsigned lanes,
                                    const extents *bounds) {
    (void)bounds;
    cluster_list *found = query->found;
    TRY(ARRAY_RESERVE(query->work->context, &found->instances, found->instances.count + LANES));
    EACH_BIT(lane, lanes) {
        projected_instance *placed = &found->instances.items[found->instances.count++];
        placed->instance = &query->work->frame->instances.items[first + lane];
        TRY(walk_tree(query, &placed->instance->shape->tree, query->space,
                      &placed->instance->to_render, &placed->to_clip, visit_clusters));
    }
    return BURIN_OK;
}

burin_status find_clusters(const tile *work, const clip_space *space, extent window,
                           cluster_list *found) {
    const float side = sqrtf((window.right - window.left) * (window.bottom - window.top));
    const search query = {all_extents(window), LONG_CLUSTER * side, work, space, found};
    const burin_transform unmoved = transform_identity();
    projection to_clip;
    found->instances.count = found->clusters.count = found->pack_count = 0;
    return walk_tree(&query, &work->frame->tree, space, &unmoved, &to_clip, visit_instances);
}
