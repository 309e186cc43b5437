#include "scene/parts/contacts.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/radix_sort.h"
#include "scene/parts/blocking.h"
#include "scene/parts/box_tree.h"

/* A part looks only at so many larger ones, which keeps the work linear in a heap of them. */
enum { MOST_NEIGHBOURS = 32, MOST_TRIED = 256, GRAIN = 16 };

static const double SAME_WAY_COSINE = 0.99999;

typedef struct part_pair {
    uint32_t parts[2]; /* the smaller first */
    uint8_t blocked[2];
    bool fits;
} part_pair;

typedef struct contact_finder {
    burin_context *context;
    const part_list *all;
    contact_graph *graph;
    keyed *sorted;
    box_tree larger;
    ARRAY(part_pair) pairs;
    blocking_tester tester;
} contact_finder;

static burin_status sort_by_size(contact_finder *job) {
    const scene_part *parts = job->all->parts.items;
    size_t count = job->all->parts.count;
    TRY(ALLOCATE(job->context, job->sorted, count));
    TRY(ALLOCATE(job->context, job->graph->by_size, count));
    for (uint32_t i = 0; i < count; i++)
        job->sorted[i] = (keyed){parts[i].kind, i};
    TRY(radix_sort(job->context, job->sorted, count));
    for (size_t i = 0; i < count; i++) {
        const scene_part *example = &parts[job->all->kinds.items[job->sorted[i].key].first_part];
        job->sorted[i].key = float_key((float)-example->traits[SHAPE_AREA]);
    }
    TRY(radix_sort(job->context, job->sorted, count));
    for (size_t i = 0; i < count; i++)
        job->graph->by_size[i] = job->sorted[i].value;
    return BURIN_OK;
}

static burin_status pair_with_larger(contact_finder *job, uint32_t number) {
    const scene_part *parts = job->all->parts.items, *one = &parts[number];
    box_search search =
        box_search_begin(&job->larger, envelope_bounds(&one->bound, WIDEST_CLEARANCE * one->size));
    size_t most_pairs = job->pairs.count + MOST_NEIGHBOURS;
    uint32_t other;
    for (int looked = 0;
         looked < MOST_TRIED && job->pairs.count < most_pairs && box_search_next(&search, &other);
         looked++) {
        interval meeting = envelope_sweep(&one->bound, one->bound.axes[0], &parts[other].bound,
                                          WIDEST_CLEARANCE * lesser(one->size, parts[other].size));
        if (meeting.from <= 0 && meeting.to >= 0)
            TRY(ARRAY_PUSH(job->context, &job->pairs, (part_pair){.parts = {number, other}}));
    }
    box_tree_insert(&job->larger, number, envelope_bounds(&one->bound, 0));
    return BURIN_OK;
}

/* The way of `one` that runs along a unit vector, or WAY_COUNT. */
static int way_along(const scene_part *one, vec3 wanted) {
    int way = 0;
    while (way < WAY_COUNT && vec3_dot(part_way(one, way), wanted) < SAME_WAY_COSINE)
        way++;
    return way;
}

static void test_pair(const blocking_tester *tester, part_pair *pair) {
    const scene_part *smaller = &tester->parts[pair->parts[0]],
                     *larger = &tester->parts[pair->parts[1]];
    for (int way = 0; way < WAY_COUNT; way++)
        if (is_blocked(tester, pair->parts[0], part_way(smaller, way), pair->parts[1], &pair->fits))
            pair->blocked[0] |= (uint8_t)(1 << way);
    for (int way = 0; way < WAY_COUNT; way++) {
        int known = way_along(smaller, part_way(larger, way ^ 1));
        if (known < WAY_COUNT ? pair->blocked[0] >> known & 1
                              : is_blocked(tester, pair->parts[1], part_way(larger, way),
                                           pair->parts[0], &pair->fits))
            pair->blocked[1] |= (uint8_t)(1 << way);
    }
    const unsigned first_ways = 0x15;
    pair->fits |= (pair->blocked[0] & pair->blocked[0] >> 1 & first_ways) != 0;
}

static burin_status test_pairs(void *argument, chunk run) {
    const contact_finder *job = argument;
    for (size_t i = run.begin; i < run.end; i++)
        test_pair(&job->tester, &job->pairs.items[i]);
    return BURIN_OK;
}

static burin_status fill_graph(const contact_finder *job) {
    contact_graph *graph = job->graph;
    size_t count = job->all->parts.count;
    TRY(ALLOCATE_ZEROED(job->context, graph->firsts, count + 1));
    TRY(ALLOCATE(job->context, graph->contacts, 2 * job->pairs.count));
    TRY(ALLOCATE(job->context, graph->mirrors, 2 * job->pairs.count));
    for (size_t i = 0; i < 2 * job->pairs.count; i++)
        graph->firsts[job->pairs.items[i / 2].parts[i % 2]]++;
    for (size_t i = 1; i <= count; i++)
        graph->firsts[i] += graph->firsts[i - 1];
    for (size_t i = 0; i < job->pairs.count; i++) {
        const part_pair *pair = &job->pairs.items[i];
        uint32_t places[] = {--graph->firsts[pair->parts[0]], --graph->firsts[pair->parts[1]]};
        for (int k = 0; k < 2; k++) {
            graph->contacts[places[k]] =
                (part_contact){pair->parts[!k], pair->blocked[k], pair->fits};
            graph->mirrors[places[k]] = places[!k];
        }
    }
    return BURIN_OK;
}

static burin_status find(contact_finder *job, const burin_scene *scene) {
    const part_list *all = job->all;
    TRY(sort_by_size(job));
    TRY(box_tree_create(job->context, part_centre, all->parts.items, all->parts.count,
                        &job->larger));
    for (size_t i = 0; i < all->parts.count; i++)
        TRY(pair_with_larger(job, job->graph->by_size[i]));
    if (job->pairs.count > 0)
        TRY(blocking_prepare(job->context, scene, all, &job->tester));
    TRY(parallel_for(job->context, job->pairs.count, GRAIN, test_pairs, job));
    return fill_graph(job);
}

burin_status contacts_find(burin_context *context, const burin_scene *scene, const part_list *all,
                           contact_graph *graph) {
    contact_finder job = {.context = context, .all = all, .graph = graph};
    burin_status status = find(&job, scene);
    memory_free(job.sorted);
    box_tree_free(&job.larger);
    ARRAY_FREE(&job.pairs);
    blocking_free(&job.tester);
    return status;
}

void contacts_free(contact_graph *graph) {
    memory_free(graph->firsts);
    memory_free(graph->contacts);
    memory_free(graph->mirrors);
    memory_free(graph->by_size);
    *graph = (contact_graph){0};
}
