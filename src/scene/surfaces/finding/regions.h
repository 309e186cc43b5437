/* Sorts a mesh's facets into regions, each of one surface. A curved region has the number of the
 * facet that it began with, and any other that number plus the count of facets. */
#ifndef SCENE_FINDING_REGIONS_H
#define SCENE_FINDING_REGIONS_H

#include "scene/surfaces/finding/fit.h"
#include "scene/surfaces/finding/patches.h"
#include "scene/surfaces/finding/tolerances.h"

typedef struct region {
    surface shape;
    uint32_t size; /* in facets, when it was found */
    bool is_weak;  /* too small or inexact to stand against the look of its outline */
    bool is_sure;  /* a band that fits too well for any but a row of a free form */
    bool is_band;  /* it has no points inside */
    double miss;   /* of the corner that is farthest from the surface */
    double sag;    /* the farthest that a facet's middle lies from the surface */

} region;

typedef struct partition {
    const facets *facets;
    patch_list patches;
    region *regions;                    /* set only where they own a facet */
    uint32_t *owners;                   /* by facet: a region, or BURIN_NONE */
    double modelling_error, faint_bend; /* as distances */
    float clear_cosine, widest_cosine;  /* of the bends in tolerances.h */
} partition;

/* A corner that is out of place would have split a facet of several triangles. */
static inline double near_miss_of(const partition *parts, uint32_t number) {
    if (parts->facets->items[number].triangle_count > 1)
        return parts->facets->tolerance;
    return greater(parts->facets->tolerance,
                   lesser(parts->modelling_error, NEAR_MISS * parts->facets->items[number].width));
}

/* The steps, in order. */
burin_status partition_find_curved(burin_context *context, const partition *parts);
burin_status partition_dissolve_chance_fits(burin_context *context, const partition *parts);
burin_status partition_absorb_remnants(burin_context *context, const partition *parts);
burin_status partition_find_planes(burin_context *context, const partition *parts);
burin_status partition_drop_sculpts(burin_context *context, const partition *parts);

/* Corrects the kinds of the edges in and round free forms, which have no normals to tell them by.
 */
void partition_mark_free_form_edges(const partition *parts, const uint32_t *ring,
                                    const mesh_surfaces *made);

/* Takes away the edges at which neither the direction nor the curvature changes enough to see. */
burin_status partition_drop_unseen_edges(burin_context *context, const partition *parts,
                                         const mesh_surfaces *made);

/* Whether the facet beyond this side of a curved region bends much as the region would. */
bool region_keeps_curvature(const facets *all, const region *own, const facet_side *side);

/* The facets of one smooth patch of the mesh, which one task has to itself. */
typedef struct search {
    const partition *parts;
    uint32_t *visits; /* by facet: the last `visit` that took it in, or ~`spreads` that did not */
    uint32_t visit, spreads;
    uint32_t *members; /* of the region in hand */
    uint32_t count;
    bool allows_near_misses;

} search;

static inline void search_add(search *work, uint32_t number) {
    work->visits[number] = work->visit;
    work->members[work->count++] = number;
}

static inline double search_tolerance(const search *work, uint32_t number) {
    return work->allows_near_misses ? near_miss_of(work->parts, number)
                                    : work->parts->facets->tolerance;
}

/* The few facets that a fit starts from. */
typedef enum seed_kind {
    SEED_DISC,  /* the nearest all round */
    SEED_STRIP, /* a row, across their longest sides; only those sides are on the surface */
    SEED_SMALL_DISC,
    SEED_SHORT_STRIP,
    SEED_KINDS
} seed_kind;

/* Makes free facets about `first` the members. False if they are too few to test a fit. */
bool seed_gather(search *work, uint32_t first, seed_kind kind, fit_sample *sample);

/* Adds every connected facet that lies on the surface, which is fitted again as they grow. */
void region_grow(search *work, surface *shape);

/* Measures the members. False if they might lie on `found->shape` by chance. */
bool region_is_evident(const search *work, region *found);

/* How a facet lies to a surface, at the corners of its outline. */
typedef struct facet_offset {
    double lowest, highest; /* distances */
    double tilt;            /* the least cosine between their normals */
} facet_offset;

/* Stops early at a corner that is farther than `limit`, or whose tilt is down to `least_tilt`. */
facet_offset facet_offset_from(const facets *all, uint32_t number, const surface *shape,
                               double limit, double least_tilt);

/* True unless a sample of the mesh shows a sign of surfaces. */
burin_status mesh_is_scan(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                          double tolerance, bool *is_scan);

#endif
