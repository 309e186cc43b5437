/* Each facet that is on no curved surface is a plane, or a facet of a free form. Those of a free
 * form come in runs of like widths, with slight bends between them. */
#include "base/context.h"
#include "base/sets.h"
#include "scene/surfaces/finding/regions.h"

/* A facet of more triangles than the first is a plane, if less of its outline than the second
 * bends slightly to facets that are not far narrower. */
enum { MOST_TRIANGLES = 4 };
static const double LEAST_SLIGHT_SHARE = 0.35;

/* Of the mesh's diagonal: the side of a square. On a fine curve, the rounding leaves spots of up to
 * that area flat. */
static const double LARGEST_SPOT = 0.005;

/* Degrees. A bend this large is not faint, however narrow its facets. */
static const double FAINTEST_KINK = 5;
/* Of the outline of a triangle or quadrilateral: a free form would give a plane more corners. */
static const double MOST_SURROUNDED = 0.6;

/* In tolerances, and in its own widths. */
static const double WIDEST_SLIVER = 4, LEAST_SLIVER_LENGTH = 20;

enum { JOINING_ROUNDS = 3 };

typedef struct plane_job {
    const partition *parts;
    double spot_area;
    uint32_t *runs, *sizes; /* disjoint sets of facets; by root */
    bool *is_free_form;     /* by facet */
} plane_job;

static bool is_slight_bend(const partition *parts, const facet_side *side) {
    return side->cosine > parts->clear_cosine && parts->owners[side->beyond] == BURIN_NONE;
}

static bool is_faint(const partition *parts, uint32_t number, const facet_side *side) {
    const facet *items = parts->facets->items;
    return side_bend(side) < radians(FAINTEST_KINK) &&
           side_bend(side) * greater(items[number].width, items[side->beyond].width) <
               parts->faint_bend;
}

static bool is_spot(const plane_job *job, uint32_t number) {
    return job->parts->facets->items[number].area < job->spot_area;
}

/* Lone triangles come in all widths, and are seldom planes. */
static bool are_alike(const facets *all, uint32_t number, const facet_side *side) {
    return (all->items[number].triangle_count == 1 &&
            all->items[side->beyond].triangle_count == 1) ||
           facet_widths_are_alike(all, number, side);
}

static bool has_outline_of_plane(const partition *parts, uint32_t number) {
    const facet *items = parts->facets->items;
    double like_curve = 0, whole = 0;
    FOR_EACH_SIDE(side, parts->facets, number) {
        whole += side->length;
        if (side->cosine > parts->clear_cosine &&
            items[number].width < 2 * MOST_WIDTH_RATIO * items[side->beyond].width)
            like_curve += side->length;
    }
    return items[number].triangle_count > MOST_TRIANGLES && like_curve < LEAST_SLIGHT_SHARE * whole;
}

static void make_surface(const partition *parts, uint32_t number, uint32_t first, bool is_plane) {
    const facet *flat = &parts->facets->items[number];
    surface shape = {.kind = BURIN_SURFACE_PLANE, .origin = flat->centre, .axis = flat->normal};
    parts->owners[number] = parts->facets->count + first;
    parts->regions[parts->owners[number]] = (region){.shape = is_plane ? shape : (surface){0}};
}

static void find_runs(const plane_job *job, patch own) {
    const facets *all = job->parts->facets;
    const uint32_t *end = own.facets + own.count;
    for (const uint32_t *f = own.facets; f < end; f++) {
        if (job->parts->owners[*f] != BURIN_NONE)
            continue;
        FOR_EACH_SIDE(side, all, *f) {
            if (side->beyond < *f && is_slight_bend(job->parts, side) &&
                (is_faint(job->parts, *f, side) || are_alike(all, *f, side)))
                sets_unite(job->runs, *f, side->beyond);
        }
    }
    for (const uint32_t *f = own.facets; f < end; f++)
        job->sizes[sets_root(job->runs, *f)]++;
    for (const uint32_t *f = own.facets; f < end; f++)
        job->is_free_form[*f] = job->sizes[sets_root(job->runs, *f)] >= FEWEST_IN_RUN;
}

/* A facet beside a free form belongs to it, unless it is far larger than the facets there. */
static bool joins_free_form(const plane_job *job, uint32_t number) {
    const facets *all = job->parts->facets;
    double whole = 0, shared = 0;
    FOR_EACH_SIDE(side, all, number) {
        whole += side->length;
        if (!is_slight_bend(job->parts, side) || !job->is_free_form[side->beyond])
            continue;
        if (is_spot(job, number) ||
            all->items[number].area < MOST_WIDTH_RATIO * all->items[side->beyond].area)
            return true;
        shared += side->length;
    }
    return all->items[number].triangle_count <= 2 && shared > MOST_SURROUNDED * whole;
}

static void join_free_forms(const plane_job *job, patch own) {
    for (int round = 0; round < JOINING_ROUNDS; round++)
        for (const uint32_t *f = own.by_width; f < own.by_width + own.count; f++)
            if (job->parts->owners[*f] == BURIN_NONE && !job->is_free_form[*f])
                job->is_free_form[*f] = joins_free_form(job, *f);
}

static void number_free_forms(const plane_job *job, patch own) {
    for (const uint32_t *f = own.facets; f < own.facets + own.count; f++)
        job->runs[*f] = *f;
    for (const uint32_t *f = own.facets; f < own.facets + own.count; f++) {
        if (!job->is_free_form[*f])
            continue;
        FOR_EACH_SIDE(side, job->parts->facets, *f) {
            if (side->beyond < *f && is_slight_bend(job->parts, side) &&
                job->is_free_form[side->beyond])
                sets_unite(job->runs, *f, side->beyond);
        }
    }
}

static void divide_patch(const void *argument, patch own) {
    const plane_job *job = argument;
    const partition *parts = job->parts;
    for (const uint32_t *f = own.facets; f < own.facets + own.count; f++)
        if (parts->owners[*f] == BURIN_NONE && !is_spot(job, *f) && has_outline_of_plane(parts, *f))
            make_surface(parts, *f, *f, true);
    find_runs(job, own);
    join_free_forms(job, own);
    number_free_forms(job, own);
    for (const uint32_t *f = own.facets; f < own.facets + own.count; f++)
        if (parts->owners[*f] == BURIN_NONE)
            make_surface(parts, *f, sets_root(job->runs, *f), !job->is_free_form[*f]);
}

/* A facet that is hardly wider than the rounding has no direction. One that is too narrow to see,
 * and nearly flush with a wider one, is a flaw in that. */
static void attach_sliver(const partition *parts, uint32_t number) {
    const facets *all = parts->facets;
    double width = all->items[number].width, longest = 0;
    if (width > parts->faint_bend ||
        parts->regions[parts->owners[number]].shape.kind != BURIN_SURFACE_PLANE)
        return;
    FOR_EACH_SIDE(side, all, number) {
        if (side->beyond != BURIN_NONE && all->items[side->beyond].rank < all->items[number].rank &&
            side->length > longest &&
            (width <= WIDEST_SLIVER * all->tolerance ||
             (side_bend(side) < radians(2 * FAINTEST_KINK) &&
              side->length > LEAST_SLIVER_LENGTH * width))) {
            longest = side->length;
            parts->owners[number] = parts->owners[side->beyond];
        }
    }
}

static burin_status find_planes(burin_context *context, plane_job *job) {
    const partition *parts = job->parts;
    const facets *all = parts->facets;
    TRY(ALLOCATE(context, job->runs, all->count));
    TRY(ALLOCATE_ZEROED(context, job->sizes, all->count));
    TRY(ALLOCATE(context, job->is_free_form, all->count));
    sets_init(job->runs, all->count);
    TRY(patches_visit(context, &parts->patches, divide_patch, job));
    for (uint32_t rank = 0; rank < all->count; rank++)
        attach_sliver(parts, all->by_width[rank]);
    return BURIN_OK;
}

burin_status partition_find_planes(burin_context *context, const partition *parts) {
    double spot = LARGEST_SPOT * box_diagonal(parts->facets->mesh->bounds);
    plane_job job = {.parts = parts, .spot_area = spot * spot};
    burin_status status = find_planes(context, &job);
    memory_free(job.runs);
    memory_free(job.sizes);
    memory_free(job.is_free_form);
    return status;
}
