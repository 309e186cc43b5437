#include "drawing/lines/facet_edges.h"

#include "base/sets.h"
#include "drawing/strokes/ends.h"

/* A chain goes if this share of its length is likely to be facets. */
static const double LEAST_SHARE = 0.2;

typedef struct facet_job {
    segment2_array blunt;
    uint32_t *joints;
    uint32_t *chains; /* sets of those segments */
    double *excesses; /* by a set's root: its likely length beyond that share */
} facet_job;

static burin_status take_blunt(burin_context *context, facet_job *job, segment2_array *segments) {
    size_t kept = 0;
    for (size_t i = 0; i < segments->count; i++)
        if (segments->items[i].facet == FACET_NEVER)
            segments->items[kept++] = segments->items[i];
        else
            TRY(ARRAY_PUSH(context, &job->blunt, segments->items[i]));
    segments->count = kept;
    return BURIN_OK;
}

static burin_status drop_chains(burin_context *context, facet_job *job, segment2_array *segments,
                                double reach) {
    TRY(take_blunt(context, job, segments));
    size_t count = job->blunt.count;
    TRY(find_joints(context, &job->blunt, reach, false, &job->joints));
    TRY(ALLOCATE(context, job->chains, count));
    TRY(ALLOCATE_ZEROED(context, job->excesses, count));
    sets_init(job->chains, count);
    for (uint32_t end = 0; end < 2 * count; end++)
        sets_unite(job->chains, end / 2, job->joints[end] / 2);
    for (uint32_t i = 0; i < count; i++) {
        const segment2 *line = &job->blunt.items[i];
        job->excesses[sets_root(job->chains, i)] +=
            ((line->facet == FACET_LIKELY) - LEAST_SHARE) * vec2_distance(line->a, line->b);
    }
    for (uint32_t i = 0; i < count; i++)
        if (job->excesses[sets_root(job->chains, i)] <= 0)
            TRY(ARRAY_PUSH(context, segments, job->blunt.items[i]));
    return BURIN_OK;
}

burin_status remove_facet_edges(burin_context *context, segment2_array *segments, double reach) {
    facet_job job = {0};
    burin_status status = drop_chains(context, &job, segments, reach);
    ARRAY_FREE(&job.blunt);
    memory_free(job.joints);
    memory_free(job.chains);
    memory_free(job.excesses);
    return status;
}
