#include "scene/surfaces/finding/regions.h"

enum { MOST_REFITS = 12 };

/* 35 degrees. The cap of a cylinder has its corners on it too, but does not run along it. */
static const double LEAST_TILT = 0.82;

/* The sine of 12 degrees. */
static const double MOST_LEAN = 0.2;

/* In tolerances: a fit to part of a surface misses the rest by more than the rounding. */
static const double GROWING_SLACK = 2;

facet_offset facet_offset_from(const facets *all, uint32_t number, const surface *shape,
                               double limit, double least_tilt) {
    const facet *flat = &all->items[number];
    facet_offset found = {INFINITY, -INFINITY, 1};
    FOR_EACH_SIDE(side, all, number) {
        surface_offset offset = surface_offset_of(shape, side_start(all, side));
        found.lowest = lesser(found.lowest, offset.distance);
        found.highest = greater(found.highest, offset.distance);
        if (fabs(offset.distance) > limit || found.tilt <= least_tilt)
            break;
        if (!surface_is_apex(shape, side_start(all, side), all->tolerance))
            found.tilt = lesser(found.tilt, fabs(vec3_dot(offset.normal, flat->normal)));
    }
    return found;
}

/* A face that cuts a cylinder at a slant may have every corner on it. */
static bool leans_off_rulings(const facet *flat, const surface *shape) {
    return shape->kind == BURIN_SURFACE_CYLINDER &&
           fabs(vec3_dot(flat->normal, shape->axis)) > MOST_LEAN;
}

static bool lies_on(const search *work, uint32_t number, const surface *shape) {
    double limit = GROWING_SLACK * search_tolerance(work, number);
    const facets *all = work->parts->facets;
    if (leans_off_rulings(&all->items[number], shape))
        return false;
    FOR_EACH_SIDE(side, all, number) {
        surface_offset offset = surface_offset_of(shape, side_start(all, side));
        if (!(fabs(offset.distance) <= limit) ||
            (fabs(vec3_dot(offset.normal, all->items[number].normal)) <= LEAST_TILT &&
             !surface_is_apex(shape, side_start(all, side), all->tolerance)))
            return false;
    }
    return true;
}

/* Where solids were cut as meshes, a facet has new corners between its rulings, inside the surface.
 * It still leaves a ruling at the same angle as its neighbour does. */
static bool is_cut_facet(const facets *all, uint32_t from, const facet_side *side,
                         const surface *shape) {
    if (shape->kind != BURIN_SURFACE_CYLINDER && shape->kind != BURIN_SURFACE_CONE)
        return false;
    double limit = GROWING_SLACK * all->tolerance;
    vec3 middle = vec3_mix(side_start(all, side), side_finish(all, side), 0.5);
    surface_offset ruling = surface_offset_of(shape, middle);
    if (fabs(ruling.distance) > limit)
        return false;
    double near = vec3_length(vec3_cross(ruling.normal, all->items[from].normal));
    double far = vec3_length(vec3_cross(ruling.normal, all->items[side->beyond].normal));
    if (fabs(near - far) >
        0.01 * near + limit / all->items[side->beyond].width + limit / all->items[from].width)
        return false;
    double sag = 0.7 * near * near *
                 vec3_length(vec3_cross(vec3_sub(middle, shape->origin), shape->axis)) /
                 shape->side.x;
    facet_offset offset = facet_offset_from(all, side->beyond, shape, sag + limit, -1);
    return offset.lowest >= -sag - limit && offset.highest <= limit;
}

/* Corners from all over the region, but for those of cut facets. */
static void refit(const search *work, surface *shape) {
    const facets *all = work->parts->facets;
    fit_sample sample;
    sample.point_count = 0;
    uint32_t wanted = 3 * work->count < MOST_FIT_POINTS ? 3 * work->count : MOST_FIT_POINTS;
    for (uint32_t i = 0; i < wanted; i++) {
        uint32_t member = work->members[(uint64_t)(work->count - 1) * i / (wanted - 1)];
        if (all->items[member].side_count == 0)
            continue;
        vec3 point = side_start(all, &facet_sides(all, member)[i % all->items[member].side_count]);
        if (fabs(surface_offset_of(shape, point).distance) <=
            GROWING_SLACK * search_tolerance(work, member))
            sample.points[sample.point_count++] = point;
    }
    if (sample.point_count >= MOST_FIT_POINTS / 3)
        fit_refine(shape, &sample, INFINITY, all->tolerance);
}

/* A facet may be met across many sides, and is tried at the first. */
static bool is_new_on(search *work, uint32_t number, const surface *shape) {
    uint32_t refusal = ~work->spreads;
    if (work->visits[number] == refusal)
        return false;
    work->visits[number] = refusal;
    return lies_on(work, number, shape);
}

static void spread(search *work, const surface *shape) {
    const facets *all = work->parts->facets;
    work->spreads++;
    for (uint32_t next = 0; next < work->count; next++) {
        uint32_t member = work->members[next];
        FOR_EACH_SIDE(side, all, member) {
            if (side->cosine > work->parts->widest_cosine &&
                work->visits[side->beyond] != work->visit &&
                (is_new_on(work, side->beyond, shape) || is_cut_facet(all, member, side, shape)))
                search_add(work, side->beyond);
        }
    }
}

/* A strip's two outer facets were not fitted. */
static void keep_members_on(search *work, const surface *shape) {
    uint32_t count = work->count;
    work->visit++;
    work->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t member = work->members[i];
        if (lies_on(work, member, shape) || (i == 1 && work->count == 0))
            search_add(work, member);
    }
}

void region_grow(search *work, surface *shape) {
    keep_members_on(work, shape);
    for (int round = 0; round < MOST_REFITS; round++) {
        uint32_t before = work->count;
        spread(work, shape);
        if (work->count == before)
            return;
        refit(work, shape);
    }
}
