/* A scan's noise bends past the crease angle here and there, and folds in tiny wrinkles. A real
 * crease on such a surface runs on smoothly, and a real fold is long or leads to other lines. */
#include "drawing/lines/noise.h"

#include "base/context.h"
#include "base/sets.h"
#include "drawing/strokes/ends.h"

#include <string.h>

/* As shares of the picture's diagonal. */
static const double shortest_chain[] = {[NOISE_POSSIBLE] = 0.012, [NOISE_LIKELY] = 0.03};
/* Edges meet end to end; wrinkles overlap. */
static const double chain_gaps[] = {1e-5, 0.0012};

static const double smooth_turn_cosine = 0.9;

/* The ends at a joint that are compared with each newcomer. */
enum { MOST_NEIGHBOURS = 8 };

typedef struct extent {
    vec2 low, high;
    bool is_certain;
} extent;

typedef struct noise_job {
    segment2_array *segments;
    double speck; /* a smaller chain is dropped even if it is certain */
    uint32_t *joints;
    uint32_t *earlier; /* by end: the next in its joint's list, which starts at the joint itself */
    uint32_t *chains;  /* sets of segments */
    extent *extents;   /* by a set's root */
} noise_job;

static bool continues(const segment2 *segments, uint32_t end, uint32_t other) {
    const segment2 *ours = &segments[end / 2], *theirs = &segments[other / 2];
    if ((ours->layer == BURIN_LAYER_HIDDEN) != (theirs->layer == BURIN_LAYER_HIDDEN))
        return false;
    if (ours->noise != NOISE_LIKELY && theirs->noise != NOISE_LIKELY)
        return true;
    return ours->noise == theirs->noise &&
           vec2_dot(end_heading(segments, end), end_heading(segments, other)) < -smooth_turn_cosine;
}

static burin_status link_chains(burin_context *context, noise_job *job, double reach) {
    size_t count = job->segments->count;
    memory_free(job->joints);
    TRY(find_joints(context, job->segments, reach, false, &job->joints));
    memset(job->earlier, 0xff, 2 * count * sizeof *job->earlier);
    for (uint32_t end = 0; end < 2 * count; end++) {
        uint32_t joint = job->joints[end], other = joint;
        if (joint == end)
            continue;
        for (int i = 0; i < MOST_NEIGHBOURS && other != BURIN_NONE;
             i++, other = job->earlier[other])
            if (continues(job->segments->items, end, other))
                sets_unite(job->chains, end / 2, other / 2);
        job->earlier[end] = job->earlier[joint];
        job->earlier[joint] = end;
    }
    return BURIN_OK;
}

/* A set's root is its lowest member, and so comes first. */
static void measure_chains(const noise_job *job) {
    for (uint32_t i = 0; i < job->segments->count; i++) {
        const segment2 *line = &job->segments->items[i];
        extent *chain = &job->extents[sets_root(job->chains, i)];
        job->extents[i] = (extent){line->a, line->a, false};
        *chain = (extent){vec2_min(chain->low, vec2_min(line->a, line->b)),
                          vec2_max(chain->high, vec2_max(line->a, line->b)),
                          chain->is_certain || line->noise == NOISE_NEVER};
    }
}

static burin_status drop_short_chains(burin_context *context, noise_job *job, double diagonal) {
    segment2 *segments = job->segments->items;
    size_t count = job->segments->count, kept = 0;
    TRY(ALLOCATE(context, job->earlier, 2 * count));
    TRY(ALLOCATE(context, job->chains, count));
    TRY(ALLOCATE(context, job->extents, count));
    sets_init(job->chains, count);
    for (size_t i = 0; i < COUNT_OF(chain_gaps); i++)
        TRY(link_chains(context, job, chain_gaps[i] * diagonal));
    measure_chains(job);
    for (uint32_t i = 0; i < count; i++) {
        const extent *chain = &job->extents[sets_root(job->chains, i)];
        double least =
            chain->is_certain ? job->speck : shortest_chain[segments[i].noise] * diagonal;
        if (vec2_distance(chain->low, chain->high) >= least)
            segments[kept++] = segments[i];
    }
    job->segments->count = kept;
    return BURIN_OK;
}

burin_status remove_noise(burin_context *context, segment2_array *segments, vec2 size,
                          double speck) {
    noise_job job = {.segments = segments, .speck = speck};
    burin_status status = drop_short_chains(context, &job, vec2_length(size));
    memory_free(job.joints);
    memory_free(job.earlier);
    memory_free(job.chains);
    memory_free(job.extents);
    return status;
}
