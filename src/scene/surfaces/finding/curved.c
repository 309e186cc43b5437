/* Grows cylinders, cones, spheres and tori from seeds. */
#include "base/context.h"
#include "scene/surfaces/finding/regions.h"

#include <string.h>

enum { MOST_FAILURES = 20 };

/* Fewer failures than this may be due to the kind of seed, and are forgotten after its pass. */
enum { LASTING_FAILURES = 6 };

/* Between axes. */
static const double CROSSING_COSINE = 0.9;

typedef struct curved_job {
    const partition *parts;
    uint32_t *visits;  /* by facet */
    uint32_t *members; /* room for each patch's region in hand */
    uint8_t *pending;  /* by facet: the passes in which it may yet start a seed */
    uint8_t *failures; /* by facet: how many seeds have failed on the way to it */
} curved_job;

/* Each kind of seed has a pass for exact fits. Those that came near get a second, after all these.
 */
static uint8_t pass_bit(seed_kind seed, bool allows_near_misses) {
    return (uint8_t)(1U << (seed + (allows_near_misses ? SEED_KINDS : 0)));
}

/* A facet that lies on two surfaces goes to the one with more facets. But where two cylinders
 * cross, it may have all its corners on both, and goes to the one that it runs along. */
static bool is_better(const region *found, const region *holder, const facet *flat) {
    if (found->shape.kind == BURIN_SURFACE_CYLINDER &&
        holder->shape.kind == BURIN_SURFACE_CYLINDER &&
        fabs(vec3_dot(found->shape.axis, holder->shape.axis)) < CROSSING_COSINE)
        return fabs(vec3_dot(flat->normal, found->shape.axis)) <
               fabs(vec3_dot(flat->normal, holder->shape.axis));
    return holder->size < found->size;
}

static void claim(const search *work, uint32_t number, const region *found) {
    const partition *parts = work->parts;
    parts->regions[number] = *found;

    for (uint32_t i = 0; i < work->count; i++) {
        uint32_t *owner = &parts->owners[work->members[i]];
        if (*owner == BURIN_NONE ||
            is_better(found, &parts->regions[*owner], &parts->facets->items[work->members[i]]))
            *owner = number;
    }
}

typedef struct fit_attempt {
    const fit_sample *sample;
    double rounding, near_miss, allowed;
    double ruled_miss; /* of the best cylinder or cone */
} fit_attempt;

static bool fits(fit_attempt *seed, surface guess, surface *shape) {
    double miss = fit_refine(&guess, seed->sample,
                             guess.kind <= BURIN_SURFACE_CONE ? seed->near_miss : seed->allowed,
                             seed->rounding);
    if (guess.kind <= BURIN_SURFACE_CONE)
        seed->ruled_miss = lesser(miss, seed->ruled_miss);
    if (miss <= seed->allowed)
        *shape = guess;
    return miss <= seed->allowed;
}

/* The simplest kind that fits. The normals of uneven triangles may mislead as to a cone's axis,
 * which the guess at a torus then has right. */
static bool fit_simplest(fit_attempt *seed, bool only_ruled, surface *shape) {
    const fit_sample *sample = seed->sample;
    if (fits(seed, fit_estimate(BURIN_SURFACE_CYLINDER, sample), shape) ||
        fits(seed, fit_estimate(BURIN_SURFACE_CONE, sample), shape))
        return true;
    surface torus = fit_estimate(BURIN_SURFACE_TORUS, sample);
    if (fits(seed, fit_estimate_cone_about(torus.axis, sample), shape))
        return true;
    if (only_ruled)
        return false;
    if (fits(seed, fit_estimate(BURIN_SURFACE_SPHERE, sample), shape))
        return true;
    if (!fits(seed, torus, shape))
        return false;
    fits(seed, fit_estimate_cone_about(shape->axis, sample), shape);
    return true;
}

static void mark_tried(const curved_job *job, const search *work, seed_kind seed) {
    for (uint32_t i = 0; i < work->count; i++)
        job->pending[work->members[i]] &= (uint8_t)~pass_bit(seed, work->allows_near_misses);
}

static bool is_like(const facet *a, const facet *b) {
    return a->area < MOST_WIDTH_RATIO * b->area && b->area < MOST_WIDTH_RATIO * a->area;
}

/* The nearer half, less those that may be of another face: the seed may have failed for that. */
static void keep_like_members(search *work) {
    const facet *items = work->parts->facets->items;
    uint32_t half = work->count / 2;
    work->count = 1;
    for (uint32_t i = 1; i < half; i++)
        if (is_like(&items[work->members[i]], &items[work->members[0]]))
            work->members[work->count++] = work->members[i];
}

static void add_like_members(search *work, uint32_t wanted) {
    const facets *all = work->parts->facets;
    work->visit++;
    for (uint32_t i = 0; i < work->count; i++)
        work->visits[work->members[i]] = work->visit;
    for (uint32_t next = 0; next < work->count && work->count < wanted; next++)
        FOR_EACH_SIDE(side, all, work->members[next]) {
            if (side->cosine > work->parts->clear_cosine &&
                work->visits[side->beyond] != work->visit &&
                work->parts->owners[side->beyond] == BURIN_NONE &&
                is_like(&all->items[side->beyond], &all->items[work->members[next]]))
                search_add(work, side->beyond);
        }
}

/* Seeds that keep failing are in a free form. Each then stands for more of the facets round it, so
 * that a large one costs few. */
static void give_up_around(const curved_job *job, search *work, seed_kind seed) {
    uint32_t failures = 0;
    for (uint32_t i = 0; i < work->count; i++)
        if (job->failures[work->members[i]] > failures)
            failures = job->failures[work->members[i]];
    keep_like_members(work);
    add_like_members(work, work->count + failures * failures);
    mark_tried(job, work, seed);
    for (uint32_t i = 0; i < work->count; i++)
        job->failures[work->members[i]] = (uint8_t)(failures + (failures < MOST_FAILURES));
}

/* An exact region has more right to its outline than a looser one of the same surface. */
static bool is_mostly_owned(const search *work) {
    double balance = 0;
    for (uint32_t i = 0; i < work->count; i++) {
        double area = work->parts->facets->items[work->members[i]].area;
        balance += work->parts->owners[work->members[i]] == BURIN_NONE ? -2 * area : area;
    }
    return balance > 0;
}

static void try_seed(const curved_job *job, search *work, uint32_t first, seed_kind seed) {
    fit_sample sample;
    region found = {0};
    if (!seed_gather(work, first, seed, &sample))
        return;
    /* A strip cannot show a second curvature, and nearly any small disc comes near to a torus. */
    bool only_ruled = seed == SEED_STRIP || seed == SEED_SHORT_STRIP || work->allows_near_misses;
    fit_attempt tried = {&sample, job->parts->facets->tolerance, near_miss_of(job->parts, first),
                         search_tolerance(work, first), INFINITY};
    bool has_fit = fit_simplest(&tried, only_ruled, &found.shape);
    if (tried.ruled_miss <= tried.near_miss)
        job->pending[first] |= pass_bit(seed, true);
    if (!has_fit) {
        give_up_around(job, work, seed);
        return;
    }
    region_grow(work, &found.shape);
    if (work->visits[first] == work->visit &&
        !(work->allows_near_misses && is_mostly_owned(work)) && region_is_evident(work, &found))
        claim(work, first, &found);
    else
        mark_tried(job, work, seed);
}

static void search_patch(const void *argument, patch own) {
    const curved_job *job = argument;
    const uint32_t *end = own.by_width + own.count;
    search work = {.parts = job->parts, .visits = job->visits, .members = job->members + own.first};
    for (unsigned pass = 0; pass < 2 * SEED_KINDS && own.count >= 3; pass++) {
        seed_kind seed = pass % SEED_KINDS;
        work.allows_near_misses = pass >= SEED_KINDS;
        for (const uint32_t *f = own.by_width; f < end; f++)
            job->failures[*f] = job->failures[*f] < LASTING_FAILURES ? 0 : job->failures[*f];
        for (const uint32_t *f = own.by_width; f < end; f++)
            if (job->parts->owners[*f] == BURIN_NONE &&
                job->pending[*f] & pass_bit(seed, work.allows_near_misses))
                try_seed(job, &work, *f, seed);
    }
}

static burin_status search_all(burin_context *context, curved_job *job) {
    uint32_t count = job->parts->facets->count;
    TRY(ALLOCATE(context, job->members, count));
    TRY(ALLOCATE_ZEROED(context, job->visits, count));
    TRY(ALLOCATE_ZEROED(context, job->failures, count));
    TRY(ALLOCATE(context, job->pending, count));
    memset(job->pending, pass_bit(0, true) - 1, count);
    return patches_visit(context, &job->parts->patches, search_patch, job);
}

burin_status partition_find_curved(burin_context *context, const partition *parts) {
    curved_job job = {.parts = parts};
    burin_status status = search_all(context, &job);
    void *blocks[] = {job.visits, job.members, job.pending, job.failures};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
    return status;
}
