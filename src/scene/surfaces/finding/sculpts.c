/* A shell that is mostly free form is a sculpt, and its small surfaces are accidents. */
#include "base/context.h"
#include "scene/surfaces/finding/regions.h"

/* Of a shell's area: what its surfaces must cover, and what one must to stay in a sculpt. */
static const double LEAST_COVER = 0.25, LEAST_IN_SCULPT = 0.02;

/* Likewise: a free form this large in a part is no blend. */
static const double LEAST_SCULPTED = 0.2;

/* Nor is one of this size, if it is no strip: its area is over this share of the square of the
 * length along which it meets other surfaces smoothly. */
static const double LEAST_SHAPED = 0.005, LEAST_COMPACTNESS = 0.08;

/* A surface with less than the first of its shell's area is an island, if a sculpted free form runs
 * smoothly into more than the second of its outline. */
static const double LARGEST_ISLAND = 0.005, LEAST_SHORE = 0.6;
/* Any other free form does as well, for a surface of less than this share of its own area. */
static const double LARGEST_IN_BLEND = 0.02;

typedef struct shore {
    double whole, taken;
    uint32_t free_form;
} shore;

typedef struct shell {
    double area, covered;
} shell;

typedef struct sculpt_job {
    const partition *parts;
    uint32_t *labels; /* by facet: its shell */
    shell *shells;
    double *areas;           /* by region */
    double *smooth_outlines; /* likewise; of free forms */
    shore *shores;           /* likewise */
} sculpt_job;

static bool is_free_form(const partition *parts, uint32_t number) {
    return parts->regions[parts->owners[number]].shape.kind == BURIN_SURFACE_FREE_FORM;
}

static double smooth_outline_of(const partition *parts, uint32_t number) {
    double length = 0;
    FOR_EACH_SIDE(side, parts->facets, number) {
        if (side->cosine > parts->clear_cosine &&
            parts->owners[side->beyond] != parts->owners[number])
            length += side->length;
    }
    return length;
}

static void mark_free_form(const sculpt_job *job, uint32_t owner, double shell_area) {
    surface *shape = &job->parts->regions[owner].shape;
    double area = job->areas[owner], length = job->smooth_outlines[owner];
    shape->is_sculpted = area > LEAST_SCULPTED * shell_area;
    shape->shows_form =
        area > LEAST_SHAPED * shell_area && area > LEAST_COMPACTNESS * length * length;
}

static bool is_small(const sculpt_job *job, uint32_t number) {
    uint32_t owner = job->parts->owners[number];
    return owner != BURIN_NONE &&
           job->areas[owner] < LARGEST_ISLAND * job->shells[job->labels[number]].area;
}

static bool takes_in(const sculpt_job *job, uint32_t beside, uint32_t island) {
    const surface *shape = &job->parts->regions[beside].shape;
    return shape->is_sculpted || (shape->kind == BURIN_SURFACE_FREE_FORM &&
                                  job->areas[island] < LARGEST_IN_BLEND * job->areas[beside]);
}

/* Where two islands touch, neither has a shore. */
static void measure_shore(const sculpt_job *job, uint32_t number) {
    const partition *parts = job->parts;
    shore *own = &job->shores[parts->owners[number]];
    FOR_EACH_SIDE(side, parts->facets, number) {
        uint32_t beyond =
            side->cosine > parts->clear_cosine ? parts->owners[side->beyond] : BURIN_NONE;
        if (beyond != BURIN_NONE && is_small(job, side->beyond))
            continue;
        own->whole += side->length;
        if (beyond != BURIN_NONE && takes_in(job, beyond, parts->owners[number])) {
            own->taken += side->length;
            own->free_form = beyond;
        }
    }
}

static void sink_islands(const sculpt_job *job) {
    uint32_t count = job->parts->facets->count, *owners = job->parts->owners;
    const uint32_t *by_width = job->parts->facets->by_width;
    for (uint32_t rank = 0; rank < count; rank++)
        if (is_small(job, by_width[rank]))
            measure_shore(job, by_width[rank]);
    for (uint32_t f = 0; f < count; f++)
        if (is_small(job, f) &&
            job->shores[owners[f]].taken > LEAST_SHORE * job->shores[owners[f]].whole)
            owners[f] = job->shores[owners[f]].free_form;
}

static burin_status drop_sculpts(burin_context *context, sculpt_job *job) {
    const partition *parts = job->parts;
    const facets *all = parts->facets;
    TRY(ALLOCATE(context, job->labels, all->count));
    TRY(ALLOCATE_ZEROED(context, job->shells, facets_label(all, -INFINITY, job->labels)));
    TRY(ALLOCATE_ZEROED(context, job->areas, 2 * (size_t)all->count));
    TRY(ALLOCATE_ZEROED(context, job->smooth_outlines, 2 * (size_t)all->count));
    for (uint32_t f = 0; f < all->count; f++) {
        double area = all->items[f].area, covered = is_free_form(parts, f) ? 0 : area;
        job->shells[job->labels[f]].area += area;
        job->shells[job->labels[f]].covered += covered;
        job->areas[parts->owners[f]] += area;
        if (is_free_form(parts, f))
            job->smooth_outlines[parts->owners[f]] += smooth_outline_of(parts, f);
    }
    for (uint32_t f = 0; f < all->count; f++) {
        const shell *own = &job->shells[job->labels[f]];
        double area = job->areas[parts->owners[f]];
        if (is_free_form(parts, f))
            mark_free_form(job, parts->owners[f], own->area);
        if (own->covered < LEAST_COVER * own->area &&
            (is_free_form(parts, f) || area < LEAST_IN_SCULPT * own->area))
            parts->owners[f] = BURIN_NONE;
    }
    TRY(ALLOCATE_ZEROED(context, job->shores, 2 * (size_t)all->count));
    sink_islands(job);
    return BURIN_OK;
}

burin_status partition_drop_sculpts(burin_context *context, const partition *parts) {
    sculpt_job job = {.parts = parts};
    burin_status status = drop_sculpts(context, &job);
    memory_free(job.labels);
    memory_free(job.shells);
    memory_free(job.areas);
    memory_free(job.smooth_outlines);
    memory_free(job.shores);
    return status;
}
