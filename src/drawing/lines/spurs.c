#include "drawing/lines/spurs.h"

#include "base/sets.h"
#include "drawing/strokes/ends.h"

/* A bridge's supports are spread over at least this share of it. */
static const double LEAST_SPAN = 0.7;

typedef struct chain_extent {
    box whole, supports;
} chain_extent;

typedef struct joint_lines {
    uint32_t faint; /* one such segment that ends there, from 1 */
    bool has_firm;
} joint_lines;

typedef struct spur_job {
    segment2_array *all;
    uint32_t *joints;
    joint_lines *meeting;  /* by joint */
    uint32_t *chains;      /* sets of segments */
    chain_extent *extents; /* by a set's root */
} spur_job;

static bool is_faint(const segment2 *line) { return line->noise == NOISE_UNLESS_BRIDGE; }

static void link_faint_chains(const spur_job *job) {
    sets_init(job->chains, job->all->count);
    for (uint32_t end = 0; end < 2 * job->all->count; end++) {
        joint_lines *joint = &job->meeting[job->joints[end]];
        job->extents[end / 2] = (chain_extent){box_empty(), box_empty()};
        if (!is_faint(&job->all->items[end / 2]))
            joint->has_firm = true;
        else if (joint->faint > 0)
            sets_unite(job->chains, end / 2, joint->faint - 1);
        else
            joint->faint = end / 2 + 1;
    }
}

static void measure_chains(const spur_job *job) {
    for (uint32_t end = 0; end < 2 * job->all->count; end++) {
        chain_extent *chain = &job->extents[sets_root(job->chains, end / 2)];
        vec2 place = end_place(job->all->items, end);
        chain->whole = box_with(chain->whole, (vec3){place.x, place.y, 0});
        if (job->meeting[job->joints[end]].has_firm)
            chain->supports = box_with(chain->supports, (vec3){place.x, place.y, 0});
    }
}

static bool is_bridge(const chain_extent *chain) {
    return !box_is_empty(chain->supports) &&
           box_diagonal(chain->supports) >= LEAST_SPAN * box_diagonal(chain->whole);
}

static burin_status keep_bridges(burin_context *context, spur_job *job, segment2_array *segments,
                                 double reach) {
    size_t first = job->all->count, kept = 0;
    TRY(segments_append(context, job->all, segments));
    size_t count = job->all->count;
    TRY(find_joints(context, job->all, reach, false, &job->joints));
    TRY(ALLOCATE_ZEROED(context, job->meeting, 2 * count));
    TRY(ALLOCATE(context, job->chains, count));
    TRY(ALLOCATE(context, job->extents, count));
    link_faint_chains(job);
    measure_chains(job);
    for (size_t i = first; i < count; i++) {
        segment2 line = job->all->items[i];
        if (is_faint(&line) && is_bridge(&job->extents[sets_root(job->chains, (uint32_t)i)]))
            line.noise = NOISE_POSSIBLE;
        if (!is_faint(&line))
            segments->items[kept++] = line;
    }
    segments->count = kept;
    return BURIN_OK;
}

burin_status remove_spurs(burin_context *context, segment2_array *segments, segment2_array *others,
                          double reach) {
    spur_job job = {.all = others};
    burin_status status = keep_bridges(context, &job, segments, reach);
    memory_free(job.joints);
    memory_free(job.meeting);
    memory_free(job.chains);
    memory_free(job.extents);
    return status;
}
