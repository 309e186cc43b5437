/* Axis-aligned boxes fit long slanting slivers so badly that a node's children all overlap, and a
 * walk must visit them all. Such a node gets a second set of boxes, oriented to lie along the
 * slivers. */
#include "scene/trees/tree_fit.h"

#include "base/collect.h"
#include "base/context.h"
#include "scene/trees/tree_axes.h"

/* In an even mesh, a few triangles round a point are the rule, and no sign of a larger fan. */
enum { GRAIN = 64, MOST_IN_EVEN_FAN = 32 };

typedef struct fit_job {
    burin_context *context;
    const burin_mesh *mesh;
    const mesh_tree *tree;
} fit_job;

typedef ARRAY(fitted_node) fitted_array;

static float surface(float x, float y, float z) { return x * y + y * z + z * x; }

static bool children_overlap(const tree_node *node) {
    const float most_overlap = 2.2F;
    float parts = 0, whole[3];
    for (int k = 0; k < TREE_WIDTH && tree_has_child(node, k); k++)
        parts += surface(node->half[0][k], node->half[1][k], node->half[2][k]);
    for (int axis = 0; axis < 3; axis++)
        whole[axis] = (quad_highest(node->centre[axis] + node->half[axis]) +
                       quad_highest(node->half[axis] - node->centre[axis])) /
                      2;
    return parts > most_overlap * surface(whole[0], whole[1], whole[2]);
}

static tree_run places_under(const mesh_tree *tree, const tree_node *node, int child) {
    return node->count[child] > 0 ? (tree_run){node->first[child], node->count[child]}
                                  : tree->nodes[node->first[child]].places;
}

static uint32_t common_point(const fit_job *job, tree_run places) {
    const uint32_t *triangles = job->tree->order + places.first, *corners = job->mesh->corners;
    for (size_t k = 0; k < 3; k++) {
        uint32_t point = corners[3 * (size_t)triangles[0] + k], i = 1;
        for (; i < places.count; i++) {
            const uint32_t *own = corners + 3 * (size_t)triangles[i];
            if (own[0] != point && own[1] != point && own[2] != point)
                break;
        }
        if (i == places.count)
            return point;
    }
    return BURIN_NONE;
}

static void set_extent(oriented_extent *extent, int child, float_box bounds, float padding) {
    for (int axis = 0; axis < 3; axis++) {
        extent->middle[axis][child] = (bounds.low[axis] + bounds.high[axis]) / 2;
        extent->half[axis][child] = (bounds.high[axis] - bounds.low[axis]) / 2 + padding;
    }
}

static void fit_child(const fit_job *job, const tree_node *node, int child, fitted_node *fitted) {
    tree_run places = places_under(job->tree, node, child);
    uint32_t apex = fitted->apex[child] = common_point(job, places);
    const uint32_t *triangles = job->tree->order + places.first;
    tree_axes axes = axes_along(job->mesh, triangles, places.count);
    for (int i = 0; i < 9; i++)
        fitted->axes[i / 3][i % 3][child] = axes.columns[i % 3][i / 3];
    float_box whole = float_box_empty(), far_edges = whole;
    for (size_t i = 0; i < 3 * (size_t)places.count; i++) {
        uint32_t point = job->mesh->corners[3 * (size_t)triangles[i / 3] + i % 3];
        quad turned = axes_place(&axes, job->tree->points[point]);
        whole = float_box_union(whole, (float_box){turned, turned});
        far_edges =
            point == apex ? far_edges : float_box_union(far_edges, (float_box){turned, turned});
    }
    quad reach = quad_abs(whole.low) + quad_abs(whole.high);
    float padding = TREE_ROUNDING * (reach[0] + reach[1] + reach[2]);
    set_extent(&fitted->whole, child, whole, padding);
    set_extent(&fitted->far_edges, child, far_edges, padding);
}

/* A fan's boxes all meet at its apex, however well they fit. */
static bool needs_fitting(const fit_job *job, const tree_node *node) {
    if (job->tree->is_even && node->places.count <= MOST_IN_EVEN_FAN)
        return false;
    return tree_has_child(node, 1) &&
           (children_overlap(node) || common_point(job, node->places) != BURIN_NONE);
}

static burin_status fit_nodes(void *argument, chunk part, void *into) {
    const fit_job *job = argument;
    fitted_array *found = into;
    for (size_t i = part.begin; i < part.end; i++) {
        const tree_node *node = &job->tree->nodes[i];
        if (!needs_fitting(job, node))
            continue;
        fitted_node fitted = {.node = (uint32_t)i};
        for (int k = 0; k < TREE_WIDTH && tree_has_child(node, k); k++)
            fit_child(job, node, k, &fitted);
        TRY(ARRAY_PUSH(job->context, found, fitted));
    }
    return BURIN_OK;
}

burin_status tree_fit_slivers(burin_context *context, const burin_mesh *mesh, mesh_tree *tree) {
    fit_job job = {context, mesh, tree};
    fitted_array found = {0};
    burin_status status = COLLECT(context, tree->node_count, GRAIN, fit_nodes, &job, &found);
    tree->fitted = found.items;
    for (size_t i = 0; i < found.count; i++)
        tree->nodes[found.items[i].node].fitted = (uint32_t)i + 1;
    return status;
}
