/* Parts come off as nothing blocks them, the smallest first, as in Li, Agrawala, Curless and
 * Salesin, "Automated Generation of Interactive 3D Exploded View Diagrams" (2008). Each waits until
 * it can go along the axis on which it fits. Where parts lock each other in, the smallest is forced
 * out. */
#include "scene/parts/disassembly.h"

#include "base/context.h"

static const double PARALLEL_COSINE = 0.999;

typedef enum freedom { FREE_ON_AXIS, FREE_ELSEWHERE, LOCKED, FREEDOM_COUNT } freedom;

typedef struct part_state {
    uint32_t blockers[WAY_COUNT], fits; /* among the parts that are left */
    uint32_t rank;                      /* from the smallest part */
    int axis;                           /* on which it fits */
    bool is_taken;
} part_state;

typedef struct planner {
    const scene_part *parts;
    size_t count;
    disassembly *plan;
    vec3 up;
    part_state *states;
    /* A tournament tree of the least freedom * count + rank, whose leaves start at `count`. */
    uint64_t *queue;
    size_t taken;
} planner;

/* A pin in its hole is blocked on all the other axes, and a face on a face at one end of its own.
 */
static double fit_on_axis(unsigned blocked, int axis) {
    unsigned own = blocked >> 2 * axis & 3;
    return own == 3 ? 0 : __builtin_popcount(blocked) + (own != 0);
}

static double axis_score(const planner *job, uint32_t number, int axis) {
    const contact_graph *graph = &job->plan->graph;
    const scene_part *one = &job->parts[number];
    double score = 0;
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        const scene_part *other = &job->parts[graph->contacts[i].other];
        bool is_coaxial =
            other->is_turned &&
            fabs(vec3_dot(other->bound.axes[0], one->bound.axes[axis])) > PARALLEL_COSINE;
        /* Small parts are gone by the time that this one goes. */
        double weight = lesser(other->traits[SHAPE_AREA] / one->traits[SHAPE_AREA], 1);
        if (graph->contacts[i].fits)
            score += weight * (fit_on_axis(graph->contacts[i].blocked, axis) + 0.5 * is_coaxial);
    }
    score = one->is_turned && axis == 0 ? 1.75 * score + 0.1 : score;
    return score + 0.01 * fabs(vec3_dot(one->bound.axes[axis], job->up));
}

static bool is_free_on(const part_state *state, int axis) {
    return state->blockers[2 * (size_t)axis] == 0 || state->blockers[2 * (size_t)axis + 1] == 0;
}

static int best_axis(const planner *job, uint32_t number, bool must_be_free) {
    int best = 0;
    double highest = -1;
    for (int axis = 0; axis < 3; axis++) {
        double score = axis_score(job, number, axis);
        if (score > highest && (!must_be_free || is_free_on(&job->states[number], axis))) {
            highest = score;
            best = axis;
        }
    }
    return best;
}

static freedom freedom_of(const part_state *state) {
    if (state->fits == 0 || is_free_on(state, state->axis))
        return FREE_ON_AXIS;
    return is_free_on(state, 0) || is_free_on(state, 1) || is_free_on(state, 2) ? FREE_ELSEWHERE
                                                                                : LOCKED;
}

static void requeue(planner *job, uint32_t number) {
    const part_state *state = &job->states[number];
    size_t node = job->count + state->rank;
    job->queue[node] =
        state->is_taken ? UINT64_MAX : (uint64_t)freedom_of(state) * job->count + state->rank;
    for (node /= 2; node > 0; node /= 2) {
        uint64_t left = job->queue[2 * node], right = job->queue[2 * node + 1];
        job->queue[node] = left < right ? left : right;
    }
}

/* Whether it is clear of the parts that are left sooner along the axis than against it. */
static bool leaves_forward(const planner *job, uint32_t number, vec3 axis) {
    const contact_graph *graph = &job->plan->graph;
    const scene_part *one = &job->parts[number];
    interval span = {INFINITY, -INFINITY};
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        const envelope *other = &job->parts[graph->contacts[i].other].bound;
        double middle = vec3_dot(vec3_sub(other->centre, one->bound.centre), axis);
        if (!job->states[graph->contacts[i].other].is_taken)
            span = (interval){lesser(span.from, middle - envelope_reach(other, axis)),
                              greater(span.to, middle + envelope_reach(other, axis))};
    }
    if (fabs(span.from + span.to) > 0.01 * one->size)
        return span.from + span.to < 0;
    /* It goes up, or else to the right and the front, where the usual view is from. */
    vec3 front = vec3_cross((vec3){1, 0, 0}, job->up);
    return vec3_dot(axis, vec3_step(vec3_step((vec3){0.3, 0, 0}, front, 0.2), job->up, 1)) > 0;
}

static vec3 choose_way(const planner *job, uint32_t number) {
    const part_state *state = &job->states[number];
    int axis = freedom_of(state) == FREE_ELSEWHERE ? best_axis(job, number, true) : state->axis;
    const uint32_t *blockers = state->blockers + 2 * (size_t)axis;
    bool is_forward = (blockers[0] == 0) != (blockers[1] == 0)
                          ? blockers[0] == 0
                          : leaves_forward(job, number, job->parts[number].bound.axes[axis]);
    return part_way(&job->parts[number], 2 * axis + !is_forward);
}

static void count_contact(part_state *state, part_contact counted, uint32_t change) {
    state->fits += counted.fits ? change : 0;
    for (int way = 0; way < WAY_COUNT; way++)
        state->blockers[way] += counted.blocked >> way & 1 ? change : 0;
}

/* One that stays no longer blocks either: the rest are moved round it if need be. */
static void take_off(planner *job, removal *step) {
    const contact_graph *graph = &job->plan->graph;
    step->stays = job->states[step->part].fits == 0;
    for (uint32_t i = graph->firsts[step->part]; i < graph->firsts[step->part + 1]; i++) {
        uint32_t other = graph->contacts[i].other;
        count_contact(&job->states[other], graph->contacts[graph->mirrors[i]], (uint32_t)-1);
        requeue(job, other);
    }
}

static uint32_t next_in_queue(const planner *job) {
    return job->plan->graph.by_size[job->count - 1 - job->queue[1] % job->count];
}

static void take_round(planner *job, uint32_t round) {
    removal *steps = job->plan->steps;
    size_t first = job->taken;
    uint64_t level = job->queue[1] / job->count;
    uint32_t kind = job->parts[next_in_queue(job)].kind;
    while (job->queue[1] / job->count == level && job->parts[next_in_queue(job)].kind == kind) {
        uint32_t number = next_in_queue(job);
        steps[job->taken++] = (removal){number, round, choose_way(job, number), false};
        job->states[number].is_taken = true;
        requeue(job, number);
    }
    for (size_t i = first; i < job->taken; i++)
        take_off(job, &steps[i]);
}

static burin_status take_apart(burin_context *context, planner *job) {
    const contact_graph *graph = &job->plan->graph;
    TRY(ALLOCATE(context, job->plan->steps, job->count));
    TRY(ALLOCATE_ZEROED(context, job->states, job->count));
    TRY(ALLOCATE_ZEROED(context, job->queue, 2 * job->count));
    for (uint32_t rank = 0; rank < job->count; rank++) {
        uint32_t number = graph->by_size[job->count - 1 - rank];
        part_state *state = &job->states[number];
        for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++)
            count_contact(state, graph->contacts[i], 1);
        state->rank = rank;
        state->axis = best_axis(job, number, false);
        requeue(job, number);
    }
    for (uint32_t round = 0; job->taken < job->count; round++)
        take_round(job, round);
    return BURIN_OK;
}

burin_status disassembly_plan(burin_context *context, const burin_scene *scene,
                              const part_list *all, disassembly *plan) {
    TRY(contacts_find(context, scene, all, &plan->graph));
    planner job = {all->parts.items, all->parts.count, plan, .up = scene_up_axis(scene)};
    burin_status status = take_apart(context, &job);
    memory_free(job.states);
    memory_free(job.queue);
    return status;
}

void disassembly_free(disassembly *plan) {
    contacts_free(&plan->graph);
    memory_free(plan->steps);
    plan->steps = NULL;
}
