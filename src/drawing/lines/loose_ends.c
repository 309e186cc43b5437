#include "drawing/lines/loose_ends.h"

#include "base/sets.h"
#include "drawing/strokes/ends.h"
#include "drawing/tolerances.h"

/* In picture units. */
static const double WIDEST_GAP = 2 * GRAZING_WIDTH, LARGEST_SPECK = 3;

/* Segments that meet end to end, or across a gap. */
typedef struct figure {
    vec2 low, high;
    bool is_open, has_contour;
} figure;

typedef struct tidy_job {
    burin_context *context;
    segment2_array *segments;
    segment2_array visible;     /* and contours, taken out of `segments` */
    uint32_t *joints, *degrees; /* by end of those */
    uint32_t *sets;             /* of them */
    figure *figures;            /* by a set's root */
    segment2_array dots;        /* at the loose ends of silhouettes */
    index_array dot_segments;
    uint32_t *dot_joints;
} tidy_job;

static burin_status take_visible(tidy_job *job) {
    size_t kept = 0;
    for (size_t i = 0; i < job->segments->count; i++) {
        segment2 line = job->segments->items[i];
        if (is_visible_line(&line))
            TRY(ARRAY_PUSH(job->context, &job->visible, line));
        else
            job->segments->items[kept++] = line;
    }
    job->segments->count = kept;
    return BURIN_OK;
}

static burin_status link_ends(tidy_job *job, double reach) {
    size_t count = job->visible.count;
    TRY(find_joints(job->context, &job->visible, reach, false, &job->joints));
    TRY(ALLOCATE_ZEROED(job->context, job->degrees, 2 * count));
    TRY(ALLOCATE(job->context, job->sets, count));
    sets_init(job->sets, count);
    for (uint32_t end = 0; end < 2 * count; end++) {
        job->degrees[job->joints[end]] += job->joints[end] != job->joints[end ^ 1];
        sets_unite(job->sets, end / 2, job->joints[end] / 2);
    }
    return BURIN_OK;
}

static bool is_loose(const tidy_job *job, uint32_t end) {
    return job->joints[end] != job->joints[end ^ 1] && job->degrees[job->joints[end]] == 1;
}

static burin_status link_across_gaps(tidy_job *job) {
    for (uint32_t end = 0; end < 2 * job->visible.count; end++) {
        segment2 dot = job->visible.items[end / 2];
        if (dot.layer != BURIN_LAYER_VISIBLE || dot.source.kind != LINE_SILHOUETTE ||
            !is_loose(job, end))
            continue;
        dot.a = dot.b = end_place(job->visible.items, job->joints[end]);
        dot.source.curve = BURIN_NONE;
        TRY(ARRAY_PUSH(job->context, &job->dots, dot));
        TRY(ARRAY_PUSH(job->context, &job->dot_segments, end / 2));
    }
    TRY(find_joints(job->context, &job->dots, WIDEST_GAP, true, &job->dot_joints));
    for (size_t i = 0; i < job->dots.count; i++) {
        uint32_t other = job->dot_joints[2 * i] / 2;
        if (job->dot_segments.items[i] == job->dot_segments.items[other])
            continue;
        job->dots.items[i].b = job->dots.items[other].a;
        sets_unite(job->sets, job->dot_segments.items[i], job->dot_segments.items[other]);
    }
    return BURIN_OK;
}

/* A set's root is its lowest member, and so comes first. */
static void measure_figures(const tidy_job *job) {
    for (uint32_t i = 0; i < job->visible.count; i++) {
        const segment2 *line = &job->visible.items[i];
        figure *own = &job->figures[sets_root(job->sets, i)];
        job->figures[i] = (figure){.low = line->a, .high = line->a};
        own->low = vec2_min(own->low, vec2_min(line->a, line->b));
        own->high = vec2_max(own->high, vec2_max(line->a, line->b));
        own->is_open |= is_loose(job, 2 * i) || is_loose(job, 2 * i + 1);
        own->has_contour |= line->layer == BURIN_LAYER_CONTOUR;
    }
}

/* A tiny ring is a hole, and a tiny contour a whole thing. */
static bool is_in_speck(const tidy_job *job, uint32_t segment) {
    const figure *own = &job->figures[sets_root(job->sets, segment)];
    return own->is_open && !own->has_contour && vec2_distance(own->low, own->high) < LARGEST_SPECK;
}

static burin_status tidy(tidy_job *job, double reach) {
    TRY(take_visible(job));
    TRY(link_ends(job, reach));
    TRY(link_across_gaps(job));
    TRY(ALLOCATE(job->context, job->figures, job->visible.count));
    measure_figures(job);
    for (uint32_t i = 0; i < job->visible.count; i++)
        if (!is_in_speck(job, i))
            TRY(ARRAY_PUSH(job->context, job->segments, job->visible.items[i]));
    for (size_t i = 0; i < job->dots.count; i++)
        if (!vec2_equal(job->dots.items[i].a, job->dots.items[i].b) &&
            !is_in_speck(job, job->dot_segments.items[i]))
            TRY(ARRAY_PUSH(job->context, job->segments, job->dots.items[i]));
    return BURIN_OK;
}

burin_status tidy_loose_ends(burin_context *context, segment2_array *segments, double reach) {
    tidy_job job = {.context = context, .segments = segments};
    burin_status status = tidy(&job, reach);
    void *blocks[] = {
        job.visible.items,      job.joints,    job.degrees, job.sets, job.figures, job.dots.items,
        job.dot_segments.items, job.dot_joints};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
    return status;
}
