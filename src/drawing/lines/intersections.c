/* Where faces pass through or rest on each other: the tree against itself. Such a line shows only
 * if the normals on the eye's side differ by more than the crease angle, so two parts of the tree
 * whose normals all lie closer than that are never compared. That skips most of a smooth surface.
 */
#include "base/collect.h"
#include "base/context.h"
#include "drawing/lines/leaf_pairs.h"
#include "scene/trees/tree_pairs.h"

enum { LEAST_TASKS = 512, NODES_TO_SHARE = 16, PREFETCH_LEAD = 48 };

/* Normals are held in steps of 1 / NORMAL_STEPS, as their bounds set a drawing's peak of memory. */
enum { NORMAL_STEPS = 1 << 14 };
typedef int16_t short_quad __attribute__((vector_size(8)));

static inline quad widened(short_quad steps) {
    return __builtin_convertvector(__builtin_convertvector(steps, quad_mask), quad);
}

/* Of the normals under each of a node's children; backward if none of its faces may pierce. */
typedef struct normal_bounds {
    short_quad low[3], high[3];
} normal_bounds;

/* A child of a node is a slot, numbered node * TREE_WIDTH + child. A slot may pair with itself. */
typedef struct slot_pair {
    uint32_t first, second;
} slot_pair;

typedef ARRAY(slot_pair) pair_array;

typedef struct intersection_job {
    const draw_model *model;
    const tree_node *nodes;
    normal_bounds *normals;
    float widest_spread; /* the squared distance in steps between normals at the crease angle */
    pair_array tasks, deeper;
} intersection_job;

static void bound_child(const intersection_job *job, uint32_t node, int child) {
    const draw_model *model = job->model;
    uint32_t first = job->nodes[node].first[child], count = job->nodes[node].count[child];
    quad low = quad_all(1), high = quad_all(-1);
    for (uint32_t i = first; i < first + count; i++) {
        /* Leaves come backward, and their facets lie all over memory. */
        __builtin_prefetch(
            &model->facets[model->tree->order[i > PREFETCH_LEAD ? i - PREFETCH_LEAD : 0]]);
        if (!may_pierce(model, model->tree->order[i]))
            continue;
        const float *normal = model->facets[model->tree->order[i]].normal;
        low = quad_min(low, (quad){normal[0], normal[1], normal[2], 0});
        high = quad_max(high, (quad){normal[0], normal[1], normal[2], 0});
    }
    bool is_node = count == 0 && tree_has_child(&job->nodes[node], child);
    for (int axis = 0; axis < 3; axis++) {
        const normal_bounds *inner = &job->normals[is_node ? first : node];
        job->normals[node].low[axis][child] =
            (int16_t)(is_node ? -quad_highest(-widened(inner->low[axis]))
                              : low[axis] * NORMAL_STEPS);
        job->normals[node].high[axis][child] =
            (int16_t)(is_node ? quad_highest(widened(inner->high[axis]))
                              : high[axis] * NORMAL_STEPS);
    }
}

static void bound_nodes(const intersection_job *job, uint32_t first, uint32_t end) {
    for (uint32_t node = end; node-- > first;)
        for (int child = 0; child < TREE_WIDTH; child++)
            bound_child(job, node, child);
}

static burin_status bound_branch(void *argument, chunk part) {
    const intersection_job *job = argument;
    const uint32_t *starts = job->model->tree->branch_starts;
    bound_nodes(job, starts[part.number], starts[part.number + 1]);
    return BURIN_OK;
}

/* The children of `node` that may make a line with `slot`. */
static unsigned children_meeting(const intersection_job *job, uint32_t node, uint32_t slot) {
    const tree_node *ours = &job->nodes[node], *theirs = &job->nodes[slot / TREE_WIDTH];
    const normal_bounds *our_normals = &job->normals[node];
    const normal_bounds *their_normals = &job->normals[slot / TREE_WIDTH];
    uint32_t k = slot % TREE_WIDTH;
    quad overlap = quad_all(0), spread = quad_all(0);
    for (int axis = 0; axis < 3; axis++) {
        overlap = quad_min(overlap, ours->half[axis] + theirs->half[axis][k] -
                                        quad_abs(ours->centre[axis] - theirs->centre[axis][k]));
        quad width =
            quad_max(widened(our_normals->high[axis]), quad_all(their_normals->high[axis][k])) -
            quad_min(widened(our_normals->low[axis]), quad_all(their_normals->low[axis][k]));
        spread += width * width;
    }
    if (their_normals->low[0][k] > their_normals->high[0][k])
        return 0;
    unsigned meeting = quad_bits((overlap >= 0) & (spread > job->widest_spread) &
                                 (widened(our_normals->low[0]) <= widened(our_normals->high[0])));
    for (unsigned lanes = ours->fitted || theirs->fitted ? meeting : 0; lanes;) {
        int child = quad_next_lane(&lanes);
        if (!tree_children_may_cross(job->model->tree, (tree_child){node, child},
                                     (tree_child){slot / TREE_WIDTH, (int)k}))
            meeting ^= 1U << child;
    }
    return meeting;
}

static uint32_t leaf_size(const intersection_job *job, uint32_t slot) {
    return job->nodes[slot / TREE_WIDTH].count[slot % TREE_WIDTH];
}

static uint32_t slot_target(const intersection_job *job, uint32_t slot) {
    return job->nodes[slot / TREE_WIDTH].first[slot % TREE_WIDTH];
}

/* The larger of two nodes is opened first, and a leaf never. */
static float priority(const intersection_job *job, uint32_t slot) {
    const quad *half = job->nodes[slot / TREE_WIDTH].half;
    return leaf_size(job, slot) > 0 ? -1 : (half[0] + half[1] + half[2])[slot % TREE_WIDTH];
}

static void push_meeting(pair_array *pairs, uint32_t node, unsigned children, uint32_t slot) {
    while (children)
        pairs->items[pairs->count++] =
            (slot_pair){node * TREE_WIDTH + (uint32_t)quad_next_lane(&children), slot};
}

static burin_status pair_children(const intersection_job *job, uint32_t node, pair_array *pairs) {
    TRY(ARRAY_RESERVE(job->model->context, pairs, pairs->count + TREE_WIDTH * TREE_WIDTH));
    for (uint32_t k = 0; k < TREE_WIDTH; k++) {
        uint32_t slot = node * TREE_WIDTH + k;
        push_meeting(pairs, node, children_meeting(job, node, slot) >> k << k, slot);
    }
    return BURIN_OK;
}

static burin_status open_pair(const intersection_job *job, slot_pair pair, pair_array *pairs) {
    if (pair.first == pair.second)
        return pair_children(job, slot_target(job, pair.first), pairs);
    if (priority(job, pair.second) > priority(job, pair.first))
        pair = (slot_pair){pair.second, pair.first};
    uint32_t node = slot_target(job, pair.first);
    TRY(ARRAY_RESERVE(job->model->context, pairs, pairs->count + TREE_WIDTH));
    push_meeting(pairs, node, children_meeting(job, node, pair.second), pair.second);
    return BURIN_OK;
}

static bool is_leaf_pair(const intersection_job *job, slot_pair pair) {
    return leaf_size(job, pair.first) > 0 && leaf_size(job, pair.second) > 0;
}

static leaf leaf_at(const intersection_job *job, uint32_t slot) {
    return (leaf){job->model->tree->order + slot_target(job, slot), leaf_size(job, slot)};
}

static burin_status search_tasks(void *argument, chunk part, void *found) {
    const intersection_job *job = argument;
    pair_array stack = {0};
    burin_status status = BURIN_OK;
    for (size_t next = part.begin; status == BURIN_OK && (stack.count > 0 || next < part.end);) {
        slot_pair pair = stack.count > 0 ? stack.items[--stack.count] : job->tasks.items[next++];
        status = is_leaf_pair(job, pair) ? cross_leaves(job->model, leaf_at(job, pair.first),
                                                        leaf_at(job, pair.second), found)
                                         : open_pair(job, pair, &stack);
        if (status == BURIN_OK && stack.count % 64 == 0)
            status = context_poll(job->model->context);
    }
    ARRAY_FREE(&stack);
    return status;
}

/* Opens the top of the search a level at a time, until there is work for many threads. */
static burin_status make_tasks(intersection_job *job) {
    TRY(pair_children(job, 0, &job->tasks));
    for (bool opened = true; opened && job->tasks.count < LEAST_TASKS;) {
        opened = false;
        job->deeper.count = 0;
        for (size_t i = 0; i < job->tasks.count; i++) {
            slot_pair pair = job->tasks.items[i];
            if (is_leaf_pair(job, pair)) {
                TRY(ARRAY_PUSH(job->model->context, &job->deeper, pair));
            } else {
                TRY(open_pair(job, pair, &job->deeper));
                opened = true;
            }
        }
        pair_array done = job->tasks;
        job->tasks = job->deeper;
        job->deeper = done;
    }
    return BURIN_OK;
}

static burin_status search(intersection_job *job, candidate_array *found) {
    const mesh_tree *tree = job->model->tree;
    burin_context *context = job->model->context;
    TRY(ALLOCATE(context, job->normals, tree->node_count));
    TRY(parallel_for(context, tree->branch_count, 1, bound_branch, job));
    bound_nodes(job, 0, tree->branch_starts[0]);
    TRY(make_tasks(job));
    size_t grain = 1 + LEAST_TASKS * NODES_TO_SHARE / tree->node_count;
    return COLLECT(context, job->tasks.count, grain, search_tasks, job, found);
}

burin_status find_intersections(const draw_model *model, candidate_array *found) {
    intersection_job job = {.model = model,
                            .nodes = model->tree->nodes,
                            .widest_spread = (float)(2 - 2 * model->crease_cosine) * NORMAL_STEPS *
                                             NORMAL_STEPS};
    burin_status status = search(&job, found);
    memory_free(job.normals);
    ARRAY_FREE(&job.tasks);
    ARRAY_FREE(&job.deeper);
    return status;
}
