#include "drawing/lines/stacks.h"

#include "base/context.h"
#include "base/radix_sort.h"

/* A shallower stack costs less than it does to sort. */
enum { LEAST_DEPTH = 12 };

typedef struct stack_job {
    const draw_model *model;
    uint32_t *hashes; /* by candidate */
    uint8_t *tallies; /* by a hash's low bits, up to LEAST_DEPTH */
    size_t mask;
    candidate_array stacked;
    ARRAY(keyed) order;
} stack_job;

/* Rounding may part a stack between neighbouring cells, which only makes a few stacks of it. */
static uint32_t hash_in_picture(const draw_model *model, segment3 line) {
    const double farthest_cell = 1e15;
    double cells_to_a_unit = 1 / (STACK_TOLERANCES * model->tolerance);
    vec2 a = view_project(&model->seen, line.a), b = view_project(&model->seen, line.b);
    const double measures[] = {a.x + b.x, a.y + b.y, fabs(a.x - b.x), fabs(a.y - b.y)};
    uint64_t hash = (a.x - b.x) * (a.y - b.y) * cells_to_a_unit > fabs(a.x - b.x) + fabs(a.y - b.y);
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        double cell = clamp(measures[i] * cells_to_a_unit + 0.5, -farthest_cell, farthest_cell);
        hash = ((hash ^ hash >> 32) + (uint64_t)(int64_t)cell) * 0x9E3779B97F4A7C15U;
    }
    return (uint32_t)(hash >> 32);
}

static burin_status tally_places(stack_job *job, const candidate_array *candidates) {
    while (job->mask < candidates->count)
        job->mask = 2 * job->mask + 1;
    TRY(ALLOCATE(job->model->context, job->hashes, candidates->count));
    TRY(ALLOCATE_ZEROED(job->model->context, job->tallies, job->mask + 1));
    for (size_t i = 0; i < candidates->count; i++) {
        job->hashes[i] = hash_in_picture(job->model, candidates->items[i].line);
        uint8_t *tally = &job->tallies[job->hashes[i] & job->mask];
        if (*tally < LEAST_DEPTH)
            ++*tally;
    }
    return BURIN_OK;
}

/* Leaves `hashes` by stacked candidate, and their depths in `order`. */
static burin_status take_stacked(stack_job *job, candidate_array *candidates) {
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        candidate own = candidates->items[i];
        if (job->tallies[job->hashes[i] & job->mask] < LEAST_DEPTH) {
            candidates->items[kept++] = own;
            continue;
        }
        vec3 middle = tree_local(job->model->tree, vec3_mix(own.line.a, own.line.b, 0.5));
        keyed by_depth = {float_key((float)vec3_dot(job->model->seen.forward, middle)),
                          (uint32_t)job->stacked.count};
        job->hashes[by_depth.value] = job->hashes[i];
        TRY(ARRAY_PUSH(job->model->context, &job->order, by_depth));
        TRY(ARRAY_PUSH(job->model->context, &job->stacked, own));
    }
    candidates->count = kept;
    return BURIN_OK;
}

static burin_status gather(stack_job *job, candidate_array *candidates) {
    TRY(tally_places(job, candidates));
    TRY(take_stacked(job, candidates));
    keyed *order = job->order.items;
    TRY(radix_sort(job->model->context, order, job->order.count));
    for (size_t i = 0; i < job->order.count; i++)
        order[i].key = job->hashes[order[i].value];
    TRY(radix_sort(job->model->context, order, job->order.count));
    for (size_t i = 0; i < job->order.count; i++) {
        candidate *placed = &candidates->items[candidates->count++];
        *placed = job->stacked.items[order[i].value];
        placed->is_stacked = i > 0 && order[i].key == order[i - 1].key;
    }
    return BURIN_OK;
}

/* In perspective, only a model made for the one eye has stacks. */
burin_status gather_stacks(const draw_model *model, candidate_array *candidates) {
    if (model->seen.origin.is_point)
        return BURIN_OK;
    stack_job job = {.model = model};
    burin_status status = gather(&job, candidates);
    memory_free(job.hashes);
    memory_free(job.tallies);
    ARRAY_FREE(&job.stacked);
    ARRAY_FREE(&job.order);
    return status;
}

static bool lies_behind(const draw_model *model, vec3 near, vec3 far) {
    const view *seen = &model->seen;
    return view_depth(seen, far) >= view_depth(seen, near) &&
           vec2_distance(view_project(seen, near), view_project(seen, far)) <=
               2 * STACK_TOLERANCES * model->tolerance;
}

bool candidate_repeats(const draw_model *model, const candidate *near, const candidate *far) {
    segment3 one = near->line, other = far->line;
    return ((lies_behind(model, one.a, other.a) && lies_behind(model, one.b, other.b)) ||
            (lies_behind(model, one.a, other.b) && lies_behind(model, one.b, other.a))) &&
           candidate_noise_risk(model, near) <= candidate_noise_risk(model, far) &&
           candidate_facet_risk(model, near) <= candidate_facet_risk(model, far);
}
