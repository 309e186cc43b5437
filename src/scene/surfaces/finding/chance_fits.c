/* A small piece of any smooth surface fits a torus, and one row of its facets a cone. Such a region
 * is told by its outline: the mesh goes on beyond it in the same way, where at a true edge it would
 * not. */
#include "base/context.h"
#include "base/sets.h"
#include "scene/surfaces/finding/regions.h"

/* Beyond a true edge, the mesh misses a surface by this many times as much as within. */
static const double LEAST_DEPARTURE = 6;

/* Of an outline: less than one end of a strip, and more than one rim of a band. */
static const double MOST_CONTINUED = 0.4, MOST_BESIDE_ROWS = 0.6;

typedef struct outline {
    double length, continued; /* where it bends slightly */
    double whole, beside_rows;
    uint32_t facet_count;
    uint32_t run_size; /* at the root of a run of bands */
} outline;

typedef struct chance_job {
    const partition *parts;
    outline *outlines; /* by region */
    uint32_t *runs;    /* disjoint sets of regions */
} chance_job;

bool region_keeps_curvature(const facets *all, const region *own, const facet_side *side) {
    const surface *shape = &own->shape;
    double width;
    vec3 far = facet_far_corner(all, side->beyond, side, &width);
    vec3 middle = vec3_mix(side_start(all, side), side_finish(all, side), 0.5);
    vec3 along = vec3_unit(vec3_sub(side_finish(all, side), middle));
    vec3 across = vec3_cross(surface_offset_of(shape, middle).normal, along);
    double turn = width * greater(fabs(surface_curvature(shape, middle, across)),
                                  fabs(surface_curvature(shape, middle, along)) / 4);
    if (turn > 1)
        return false; /* a facet wider than the radius */
    double if_flat = width * turn / (1 + sqrt(1 + turn * turn));
    return fabs(surface_offset_of(shape, far).distance -
                surface_offset_of(shape, side_start(all, side)).distance) <
           greater(LEAST_CURVATURE_CHANGE * if_flat, LEAST_DEPARTURE * own->miss);
}

static bool is_on_rim(const facets *all, const region *band, const facet_side *side) {
    vec3 along = vec3_sub(side_finish(all, side), side_start(all, side));
    return band->is_band &&
           fabs(vec3_dot(along, band->shape.axis)) < 0.1 * band->shape.side.x * side->length;
}

/* Whether like facets follow: more lone triangles, or the next row beyond a rim. */
static bool keeps_pattern(const partition *parts, uint32_t number, const facet_side *side) {
    const facets *all = parts->facets;
    uint32_t near = all->items[number].triangle_count,
             far = all->items[side->beyond].triangle_count;
    return far <= 2 &&
           (near + far == 2 || is_on_rim(all, &parts->regions[parts->owners[number]], side)) &&
           facet_widths_are_alike(all, number, side);
}

static void measure_outline(const chance_job *job, uint32_t number) {
    const partition *parts = job->parts;
    const region *own = &parts->regions[parts->owners[number]];
    outline *sum = &job->outlines[parts->owners[number]];
    sum->facet_count++;
    FOR_EACH_SIDE(side, parts->facets, number) {
        uint32_t beyond = side->beyond == BURIN_NONE ? BURIN_NONE : parts->owners[side->beyond];
        sum->whole += beyond == parts->owners[number] ? 0 : side->length;
        if (side->cosine <= parts->clear_cosine || beyond == parts->owners[number])
            continue;
        bool is_free = beyond == BURIN_NONE;
        const region *other = is_free ? own : &parts->regions[beyond];
        bool is_like = keeps_pattern(parts, number, side);
        sum->length += side->length;
        sum->beside_rows += is_like && is_free ? side->length : 0;
        if (is_like && !is_free && is_on_rim(parts->facets, own, side) &&
            is_on_rim(parts->facets, other, side))
            sets_unite(job->runs, parts->owners[number], beyond);
        if ((is_like && own->is_weak && (is_free || (other->is_weak && !other->is_band))) ||
            region_keeps_curvature(parts->facets, own, side))
            sum->continued += side->length;
    }
}

static void measure_outlines(const void *argument, patch own) {
    const chance_job *job = argument;
    for (const uint32_t *f = own.facets; f < own.facets + own.count; f++)
        if (job->parts->owners[*f] != BURIN_NONE)
            measure_outline(job, *f);
}

static bool is_chance(const chance_job *job, uint32_t number) {
    const outline *own = &job->outlines[number];
    const region *found = &job->parts->regions[number];
    bool goes_on = found->is_sure ? own->beside_rows > MOST_BESIDE_ROWS * own->whole
                                  : own->continued > MOST_CONTINUED * own->length;
    return goes_on || 2 * own->facet_count < found->size ||
           job->outlines[sets_root(job->runs, number)].run_size >= FEWEST_IN_RUN;
}

static burin_status dissolve(burin_context *context, chance_job *job) {
    uint32_t count = job->parts->facets->count, *owners = job->parts->owners;
    TRY(ALLOCATE_ZEROED(context, job->outlines, count));
    TRY(ALLOCATE(context, job->runs, count));
    sets_init(job->runs, count);
    TRY(patches_visit(context, &job->parts->patches, measure_outlines, job));
    for (uint32_t number = 0; number < count; number++)
        job->outlines[sets_root(job->runs, number)].run_size++;
    for (uint32_t f = 0; f < count; f++)
        if (owners[f] != BURIN_NONE && is_chance(job, owners[f]))
            owners[f] = BURIN_NONE;
    return BURIN_OK;
}

burin_status partition_dissolve_chance_fits(burin_context *context, const partition *parts) {
    chance_job job = {.parts = parts};
    burin_status status = dissolve(context, &job);
    memory_free(job.outlines);
    memory_free(job.runs);
    return status;
}
