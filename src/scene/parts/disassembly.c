/* Parts come off as nothing blocks them, the smallest first, as in Li, Agrawala, Curless and
 * Salesin, "Automated Generation of Interactive 3D Exploded View Diagrams" (2008). Each waits until
 * it can go along the axis on which it fits. Where parts lock each other in, the smallest is forced
 * out. */
#include "scene/parts/disassembly.h"

#include "scene/parts/fit_axis.h"
#include "scene/parts/least_queue.h"

#include <stdlib.h>

enum { MOST_ROWS = 16, ANY_AXIS = 7 };

/* Of a part's size. */
static const double SAME_LEVEL = 0.05, SAME_LEVEL_OF_ROUNDED = 0.5;

typedef enum freedom {
    FREE_ON_AXIS,
    HOLDS_ANOTHER, /* which would be left in the air, as a pulley without its shaft */
    FREE_ELSEWHERE,
    LOCKED
} freedom;

typedef struct part_state {
    uint32_t blockers[WAY_COUNT], fits; /* among the parts that are left */
    uint32_t held;                      /* of those, how many fit this one alone */
    uint32_t holder;                    /* the one that it fits alone, or BURIN_NONE */
    uint32_t rank;                      /* from the smallest part */
    int axis;                           /* on which it fits */
} part_state;

typedef struct planner {
    fitted_parts all;
    size_t count;
    part_state *states;
    bool *is_taken;
    least_queue queue;                 /* of freedom * count + rank, by rank */
    removal *round;                    /* the parts of one kind that are free together */
    const removal *leaders[MOST_ROWS]; /* of its rows */
    uint32_t leader_count;
    removal *steps;
    size_t step_count;
    uint32_t row_count;
} planner;

static bool is_free(const part_state *state, int way) { return state->blockers[way] == 0; }

/* A bit for each. */
static unsigned free_axes(const part_state *state) {
    unsigned axes = 0;
    for (int way = 0; way < WAY_COUNT; way++)
        axes |= (unsigned)is_free(state, way) << way / 2;
    return axes;
}

static freedom freedom_of(const part_state *state) {
    if (state->fits == 0 || free_axes(state) >> state->axis & 1)
        return state->held > 0 && state->fits > 1 ? HOLDS_ANOTHER : FREE_ON_AXIS;
    return free_axes(state) ? FREE_ELSEWHERE : LOCKED;
}

static void requeue(planner *job, uint32_t number) {
    const part_state *state = &job->states[number];
    queue_set(&job->queue, state->rank,
              job->is_taken[number] ? NOT_QUEUED : freedom_of(state) * job->count + state->rank);
}

static int leaving_axis(const planner *job, uint32_t number) {
    const part_state *state = &job->states[number];
    return freedom_of(state) == FREE_ELSEWHERE ? fit_axis(&job->all, number, free_axes(state))
                                               : state->axis;
}

/* Zero if both ends of its axis are alike. */
static vec3 only_way(const planner *job, uint32_t number, int axis) {
    const part_state *state = &job->states[number];
    return vec3_scale(job->all.parts[number].bound.axes[axis],
                      is_free(state, 2 * axis) - is_free(state, 2 * axis + 1));
}

static bool can_follow(const planner *job, uint32_t number, int axis, const removal *leader) {
    const scene_part *one = &job->all.parts[number];
    double rise =
        vec3_dot(vec3_sub(one->centroid, job->all.parts[leader->part].centroid), leader->way);
    return fabs(vec3_dot(one->bound.axes[axis], leader->way)) > SAME_AXIS_COSINE &&
           vec3_dot(only_way(job, number, axis), leader->way) >= 0 &&
           fabs(rise) < (one->is_rounded ? SAME_LEVEL_OF_ROUNDED : SAME_LEVEL) * one->size;
}

static vec3 own_way(const planner *job, uint32_t number, int axis) {
    vec3 only = only_way(job, number, axis);
    return vec3_length(only) > 0
               ? only
               : part_way(&job->all.parts[number],
                          2 * axis + !leaves_forward(&job->all, number, axis, job->is_taken));
}

/* Past MOST_ROWS in a round, each part is a row to itself. */
static void join_row(planner *job, removal *step, int axis) {
    for (uint32_t row = 0; row < job->leader_count; row++) {
        const removal *leader = job->leaders[row];
        if (can_follow(job, step->part, axis, leader)) {
            vec3 along = job->all.parts[step->part].bound.axes[axis];
            step->way = vec3_scale(along, copysign(1, vec3_dot(along, leader->way)));
            step->row = leader->row;
            return;
        }
    }
    step->way = own_way(job, step->part, axis);
    step->row = job->row_count++;
    if (job->leader_count < MOST_ROWS)
        job->leaders[job->leader_count++] = step;
}

/* Those that have just one way out choose first, and the rest follow them. */
static void form_rows(planner *job, size_t count) {
    job->leader_count = 0;
    for (size_t turn = 0; turn < 2 * count; turn++) {
        removal *step = &job->round[turn % count];
        int axis = leaving_axis(job, step->part);
        if (step->row == BURIN_NONE &&
            (turn >= count || vec3_length(only_way(job, step->part, axis)) > 0))
            join_row(job, step, axis);
    }
}

/* It is no use to wait for a neighbour that blocks both ends of the axis, as a race does a ball. */
static void count_contact(part_state *state, part_contact counted, uint32_t change) {
    unsigned both_ends = 3U << 2 * state->axis;
    bool is_captive = (counted.blocked & both_ends) == both_ends;
    state->fits += counted.fits ? change : 0;
    for (int way = 0; way < WAY_COUNT; way++)
        if (counted.blocked >> way & 1 && !(is_captive && way / 2 == state->axis))
            state->blockers[way] += change;
}

/* After its count of fits has changed. */
static void update_holder(planner *job, uint32_t number) {
    const contact_graph *graph = job->all.graph;
    part_state *state = &job->states[number];
    if (state->holder != BURIN_NONE || state->fits != 1 || job->is_taken[number])
        return;
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++)
        if (graph->contacts[i].fits && !job->is_taken[graph->contacts[i].other])
            state->holder = graph->contacts[i].other;
    if (state->holder != BURIN_NONE) {
        job->states[state->holder].held++;
        requeue(job, state->holder);
    }
}

/* One that stays no longer blocks either: the rest are moved round it if need be. */
static void take_off(planner *job, removal step) {
    const contact_graph *graph = job->all.graph;
    step.stays = job->states[step.part].fits == 0;
    job->steps[job->step_count++] = step;
    if (job->states[step.part].holder != BURIN_NONE)
        job->states[job->states[step.part].holder].held--;
    for (uint32_t i = graph->firsts[step.part]; i < graph->firsts[step.part + 1]; i++) {
        uint32_t other = graph->contacts[i].other;
        count_contact(&job->states[other], graph->contacts[graph->mirrors[i]], (uint32_t)-1);
        if (graph->contacts[i].fits)
            update_holder(job, other);
        requeue(job, other);
    }
}

static uint32_t next_in_queue(const planner *job) {
    return job->all.graph->by_size[job->count - 1 - queue_least(&job->queue) % job->count];
}

static int by_row(const void *first, const void *second) {
    const removal *a = first, *b = second;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row)
                            : (a->part < b->part) - (a->part > b->part);
}

static void take_round(planner *job) {
    uint64_t level = queue_least(&job->queue) / job->count;
    uint32_t kind = job->all.parts[next_in_queue(job)].kind;
    size_t count = 0;
    while (queue_least(&job->queue) / job->count == level &&
           job->all.parts[next_in_queue(job)].kind == kind) {
        job->round[count++] = (removal){.part = next_in_queue(job), .row = BURIN_NONE};
        queue_set(&job->queue, job->states[next_in_queue(job)].rank, NOT_QUEUED);
    }
    form_rows(job, count);
    qsort(job->round, count, sizeof *job->round, by_row);
    for (size_t i = 0; i < count; i++)
        job->is_taken[job->round[i].part] = true;
    for (size_t i = 0; i < count; i++)
        take_off(job, job->round[i]);
}

static burin_status take_apart(burin_context *context, planner *job) {
    const contact_graph *graph = job->all.graph;
    TRY(ALLOCATE(context, job->round, job->count));
    TRY(ALLOCATE_ZEROED(context, job->states, job->count));
    TRY(ALLOCATE_ZEROED(context, job->is_taken, job->count));
    TRY(queue_create(context, job->count, &job->queue));
    for (uint32_t rank = 0; rank < job->count; rank++) {
        uint32_t number = graph->by_size[job->count - 1 - rank];
        part_state *state = &job->states[number];
        state->rank = rank;
        state->holder = BURIN_NONE;
        state->axis = fit_axis(&job->all, number, ANY_AXIS);
        for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++)
            count_contact(state, graph->contacts[i], 1);
        requeue(job, number);
    }
    for (uint32_t number = 0; number < job->count; number++)
        update_holder(job, number);
    while (job->step_count < job->count)
        take_round(job);
    return BURIN_OK;
}

burin_status disassembly_plan(burin_context *context, const burin_scene *scene,
                              const part_list *all, disassembly *plan) {
    TRY(contacts_find(context, scene, all, &plan->graph));
    TRY(ALLOCATE(context, plan->steps, all->parts.count));
    planner job = {{all->parts.items, &plan->graph, scene_up_axis(scene)},
                   .count = all->parts.count,
                   .steps = plan->steps};
    burin_status status = take_apart(context, &job);
    memory_free(job.round);
    memory_free(job.states);
    memory_free(job.is_taken);
    memory_free(job.queue.nodes);
    return status;
}

void disassembly_free(disassembly *plan) {
    contacts_free(&plan->graph);
    memory_free(plan->steps);
    plan->steps = NULL;
}
