/* Chains segments into loops, without trusting their winding. Ends meet at nodes: along the mesh's
 * own edges where those are sound, and otherwise by nearness. An area has an even number of
 * segments at every node, so segments are dropped until that holds: doubled ones first, then the
 * shortest chains, which are fins and inner walls. */
#include "base/context.h"
#include "base/radix_sort.h"
#include "base/sets.h"
#include "scene/sections/cut_steps.h"

#include <string.h>

typedef struct node {
    uint32_t degree;
    int32_t balance;      /* leaving segments less arriving ones, or sound ones less doubled ones */
    uint32_t tree_degree; /* in a spanning forest */
    uint32_t tree_segments; /* their numbers, exclusive-ored, so that a leaf knows its last one */
    uint32_t loop, body;    /* these and the mark are a whole component's, at its root */
    bool is_marked;
} node;

typedef struct chainer {
    burin_context *context;
    cut_contours *contours;
    cut_segment *segments;
    uint32_t count;
    uint32_t *node_of; /* by end: the lowest end at its node */
    node *nodes;       /* by that end */
    uint32_t *sets;    /* scratch, with room for every end */
    keyed *order;      /* likewise */
    float *chain_lengths;
    bool *dangling; /* by segment */
} chainer;

static vec2 *place_of(const chainer *job, uint32_t end) {
    return &job->segments[end / 2].ends[end % 2];
}

static bool is_kept(const cut_segment *cut) { return cut->loop != BURIN_NONE; }

/* Joins those of the first `count` ends in `order` that are within reach of each other. */
static burin_status join_near_ends(chainer *job, size_t count, double reach) {
    for (size_t i = 0; i < count; i++)
        job->order[i].key = float_key((float)place_of(job, job->order[i].value)->x);
    TRY(radix_sort(job->context, job->order, count));
    for (size_t i = 0; i < count; i++) {
        vec2 here = *place_of(job, job->order[i].value);
        uint32_t last_key = float_key((float)(here.x + reach));
        for (size_t j = i + 1; j < count && job->order[j].key <= last_key; j++) {
            double distance = vec2_distance(here, *place_of(job, job->order[j].value));
            if (distance <= reach)
                sets_unite(job->node_of, job->order[i].value, job->order[j].value);
            if (distance == 0)
                break; /* that one will find the rest */
        }
    }
    return BURIN_OK;
}

static burin_status join_within_objects(chainer *job, double reach) {
    size_t loose = 0;
    for (uint32_t end = 0; end < 2 * job->count; end++) {
        const cut_segment *cut = &job->segments[end / 2];
        if (cut->partners[end % 2] != BURIN_NONE)
            sets_unite(job->node_of, end, cut->partners[end % 2]);
        else
            job->order[loose++].value = end;
        bool ends_object = end % 2 == 1 && (end / 2 + 1 == job->count ||
                                            segment_assembly_part(job->contours, cut) !=
                                                segment_assembly_part(job->contours, cut + 1));
        if (ends_object && loose > 0) {
            TRY(join_near_ends(job, loose, reach));
            loose = 0;
        }
    }
    return BURIN_OK;
}

/* Only where an object does not close by itself, so that flush parts with cracks stay apart. */
static burin_status join_across_objects(chainer *job, double reach) {
    uint32_t *degrees = memset(job->sets, 0, 2 * (size_t)job->count * sizeof *job->sets);
    size_t loose = 0;
    for (uint32_t end = 0; end < 2 * job->count; end++)
        degrees[sets_root(job->node_of, end)] += !job->segments[end / 2].is_doubled;
    for (uint32_t end = 0; end < 2 * job->count; end++)
        if (job->segments[end / 2].partners[end % 2] == BURIN_NONE &&
            degrees[sets_root(job->node_of, end)] % 2 == 1)
            job->order[loose++].value = end;
    return join_near_ends(job, loose, reach);
}

static burin_status find_nodes(chainer *job, double reach) {
    sets_init(job->node_of, 2 * job->count);
    TRY(join_within_objects(job, reach));
    TRY(join_across_objects(job, reach));
    for (uint32_t end = 0; end < 2 * job->count; end++) {
        job->node_of[end] = sets_root(job->node_of, end);
        *place_of(job, end) = *place_of(job, job->node_of[end]);
    }
    return BURIN_OK;
}

/* Clears the nodes, counts their degrees, and puts those of each connected component in one set. */
static void count_degrees(chainer *job) {
    sets_init(job->sets, 2 * job->count);
    for (uint32_t end = 0; end < 2 * job->count; end++)
        job->nodes[end] = (node){.loop = BURIN_NONE, .body = BURIN_NONE};
    for (uint32_t end = 0; end < 2 * job->count; end++)
        if (is_kept(&job->segments[end / 2])) {
            job->nodes[job->node_of[end]].degree++;
            sets_unite(job->sets, job->node_of[end], job->node_of[end ^ 1]);
        }
}

static node *component_of(chainer *job, uint32_t segment_number) {
    return &job->nodes[sets_root(job->sets, job->node_of[2 * segment_number])];
}

/* A few doubled faces may be the walls between flush solids; as many as the rest are a copy. */
static void drop_copies(chainer *job) {
    count_degrees(job);
    for (uint32_t i = 0; i < job->count; i++)
        component_of(job, i)->balance += job->segments[i].is_doubled ? -1 : 1;
    for (uint32_t i = 0; i < job->count; i++)
        if (job->segments[i].is_doubled && component_of(job, i)->balance <= 0)
            job->segments[i].loop = BURIN_NONE;
}

/* Doubled segments first, then by the length of the chain between branchings that each lies in. */
static burin_status order_by_chain(chainer *job) {
    sets_init(job->sets, 2 * job->count);
    for (uint32_t end = 0; end < 2 * job->count; end++) {
        sets_unite(job->sets, end, end ^ 1);
        if (job->nodes[job->node_of[end]].degree == 2)
            sets_unite(job->sets, end, job->node_of[end]);
    }
    for (uint32_t i = 0; i < job->count; i++)
        job->chain_lengths[sets_root(job->sets, 2 * i) / 2] +=
            (float)vec2_distance(job->segments[i].ends[0], job->segments[i].ends[1]);
    for (uint32_t i = 0; i < job->count; i++) {
        float length = job->chain_lengths[sets_root(job->sets, 2 * i) / 2];
        job->order[i] = (keyed){job->segments[i].is_doubled ? 0 : float_key(length), i};
    }
    return radix_sort(job->context, job->order, job->count);
}

/* Kruskal's spanning forest. */
static void grow_forest(chainer *job) {
    sets_init(job->sets, 2 * job->count);
    for (uint32_t i = 0; i < job->count; i++) {
        uint32_t number = job->order[i].value;
        const uint32_t *ends = &job->node_of[2 * number];
        if (!is_kept(&job->segments[number]) || !sets_unite(job->sets, ends[0], ends[1]))
            continue;
        for (int end = 0; end < 2; end++) {
            job->nodes[ends[end]].tree_degree++;
            job->nodes[ends[end]].tree_segments ^= number;
        }
    }
}

/* Takes the forest apart from its leaves. A leaf of odd degree drops its segment. */
static void even_out(chainer *job) {
    for (uint32_t start = 0; start < 2 * job->count; start++)
        for (uint32_t at = start; job->nodes[at].tree_degree == 1;) {
            node *leaf = &job->nodes[at];
            uint32_t number = leaf->tree_segments;
            at ^= job->node_of[2 * number] ^ job->node_of[2 * number + 1];
            leaf->tree_degree = 0;
            job->nodes[at].tree_degree--;
            job->nodes[at].tree_segments ^= number;
            if (leaf->degree % 2 == 1) {
                job->segments[number].loop = BURIN_NONE;
                job->nodes[at].degree--;
            }
        }
}

/* Marks the components that have a line ending in the open. */
static void find_dangling(chainer *job) {
    for (uint32_t end = 0; end < 2 * job->count; end++) {
        const cut_segment *cut = &job->segments[end / 2];
        if (is_kept(cut) && !cut->is_doubled && job->nodes[job->node_of[end]].degree == 1)
            component_of(job, end / 2)->is_marked = true;
    }
    for (uint32_t i = 0; i < job->count; i++)
        job->dangling[i] = component_of(job, i)->is_marked;
}

/* A loop that is pieced together from several bodies, with more hanging off it, is no solid: it is
 * the thin walls round a room. */
static void drop_rooms(chainer *job) {
    count_degrees(job);
    for (uint32_t i = 0; i < job->count; i++) {
        if (!is_kept(&job->segments[i]) || !job->dangling[i])
            continue;
        node *root = component_of(job, i);
        root->is_marked |= root->body != BURIN_NONE && root->body != job->segments[i].body;
        root->body = job->segments[i].body;
    }
    for (uint32_t i = 0; i < job->count; i++)
        if (component_of(job, i)->is_marked)
            job->segments[i].loop = BURIN_NONE;
}

static burin_status number_loops(chainer *job) {
    cut_contours *contours = job->contours;
    count_degrees(job);
    for (uint32_t i = 0; i < job->count; i++) {
        if (!is_kept(&job->segments[i]))
            continue;
        node *root = component_of(job, i);
        if (root->loop == BURIN_NONE) {
            root->loop = (uint32_t)contours->loops.count;
            TRY(ARRAY_PUSH(job->context, &contours->loops,
                           (cut_loop){job->segments[i].body, true}));
        }
        job->segments[i].loop = root->loop;
        job->nodes[job->node_of[2 * i]].balance++;
        job->nodes[job->node_of[2 * i + 1]].balance--;
    }
    for (uint32_t end = 0; end < 2 * job->count; end++)
        if (is_kept(&job->segments[end / 2]) && job->nodes[job->node_of[end]].balance != 0)
            contours->loops.items[job->segments[end / 2].loop].is_wound = false;
    return BURIN_OK;
}

static void merge_bodies(chainer *job) {
    cut_body *bodies = job->contours->bodies.items;
    cut_loop *loops = job->contours->loops.items;
    sets_init(job->sets, job->contours->bodies.count);
    for (const cut_segment *cut = job->segments; cut < job->segments + job->count; cut++)
        if (is_kept(cut))
            sets_unite(job->sets, cut->body, loops[cut->loop].body);
    for (const cut_segment *cut = job->segments; cut < job->segments + job->count; cut++) {
        if (!is_kept(cut))
            continue;
        cut_loop *loop = &loops[cut->loop];
        loop->body = sets_root(job->sets, loop->body);
        cut_body *whole = &bodies[loop->body];
        whole->bounds = box_union(whole->bounds, bodies[cut->body].bounds);
        whole->area += vec2_cross(cut->ends[0], cut->ends[1]) / 2;
        whole->is_mixed |= !loop->is_wound;
    }
}

static burin_status chain(chainer *job, double reach) {
    TRY(ALLOCATE(job->context, job->node_of, 2 * job->count));
    TRY(ALLOCATE(job->context, job->nodes, 2 * job->count));
    TRY(ALLOCATE(job->context, job->sets, 2 * job->count));
    TRY(ALLOCATE(job->context, job->order, 2 * job->count));
    TRY(ALLOCATE_ZEROED(job->context, job->chain_lengths, job->count));
    TRY(ALLOCATE_ZEROED(job->context, job->dangling, job->count));
    TRY(find_nodes(job, reach));
    drop_copies(job);
    count_degrees(job);
    find_dangling(job);
    TRY(order_by_chain(job));
    grow_forest(job);
    even_out(job);
    drop_rooms(job);
    TRY(number_loops(job));
    merge_bodies(job);
    return BURIN_OK;
}

burin_status cut_chain_loops(burin_context *context, const cut_plane *cutting,
                             cut_contours *contours) {
    chainer job = {.context = context,
                   .contours = contours,
                   .segments = contours->segments.items,
                   .count = (uint32_t)contours->segments.count};
    burin_status status = job.count > 0 ? chain(&job, cutting->reach) : BURIN_OK;
    void *blocks[] = {job.node_of, job.nodes, job.sets, job.order, job.chain_lengths, job.dangling};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
    return status;
}
