/* Any three parallel lines lie on a cylinder, any two coaxial circles on a sphere and any three on
 * a torus; with symmetry, so does one more. A region must show more than that. */
#include "scene/surfaces/finding/regions.h"

enum { SPAN_SAMPLES = 32, FEWEST_STRONG_FACETS = 24, FEWEST_IN_SURE_BAND = 8 };

/* A region turns at least this many times as far as any one facet of it. */
static const double FEWEST_STEPS = 2.4;

/* Of the height of its arc. A piece of a spline misses by ten times as much. */
static const double SURE_MISS = 5e-4;

typedef struct tally {
    uint32_t triangles, outline_sides, inner_sides, clear_bends;
} tally;

static tally tally_of(const search *work) {
    const facets *all = work->parts->facets;
    tally counts = {0};
    for (uint32_t i = 0; i < work->count; i++) {
        counts.triangles += all->items[work->members[i]].triangle_count;
        FOR_EACH_SIDE(side, all, work->members[i]) {
            bool is_inner = side->cosine > work->parts->widest_cosine &&
                            work->visits[side->beyond] == work->visit;
            counts.inner_sides += is_inner;
            counts.outline_sides += !is_inner;
            counts.clear_bends += is_inner && side->cosine < work->parts->clear_cosine;
        }
    }
    return counts;
}

/* Where a point is on the circle that the surface curves along: the tube of a torus, or else round
 * the axis. */
static vec3 place_on_circle(const surface *shape, vec3 point) {
    vec3 normal = surface_offset_of(shape, point).normal, away = vec3_sub(point, shape->origin);
    vec3 outward = vec3_unit(vec3_step(away, shape->axis, -vec3_dot(away, shape->axis)));
    return shape->kind == BURIN_SURFACE_TORUS
               ? (vec3){vec3_dot(normal, outward), vec3_dot(normal, shape->axis), 0}
           : shape->kind == BURIN_SURFACE_SPHERE ? normal
                                                 : outward;
}

static vec3 farthest_place(const vec3 *places, size_t count, vec3 from) {
    vec3 farthest = from;
    for (size_t i = 0; i < count; i++)
        farthest = vec3_dot(places[i], from) < vec3_dot(farthest, from) ? places[i] : farthest;
    return farthest;
}

/* The chord between the two that are about farthest apart. */
static double span_of(const vec3 *places, size_t count, vec3 ends[2]) {
    ends[0] = farthest_place(places, count, places[0]);
    ends[1] = farthest_place(places, count, ends[0]);
    return vec3_distance(ends[0], ends[1]);
}

/* The chord of its turn on a unit circle, or 0 if one facet makes too much of that. */
static double turn_in_steps(const search *work, const surface *shape) {
    const facets *all = work->parts->facets;
    vec3 ends[2 * SPAN_SAMPLES], places[SPAN_SAMPLES], outermost[2];
    size_t end_count = 0;
    double widest = 0;
    for (uint32_t i = 0; i < work->count; i += work->count / SPAN_SAMPLES + 1) {
        size_t count = 0;
        FOR_EACH_SIDE(side, all, work->members[i]) {
            if (count < SPAN_SAMPLES &&
                !surface_is_apex(shape, side_start(all, side), all->tolerance))
                places[count++] = place_on_circle(shape, side_start(all, side));
        }
        if (count > 0) {
            widest = greater(widest, span_of(places, count, &ends[end_count]));
            end_count += 2;
        }
    }
    double whole = end_count > 0 ? span_of(ends, end_count, outermost) : 0;
    return whole > FEWEST_STEPS * widest ? whole : 0;
}

static void measure(const search *work, region *found) {
    const facets *all = work->parts->facets;
    found->size = work->count;
    found->sag = found->miss = 0;

    for (uint32_t i = 0; i < work->count; i += work->count / SPAN_SAMPLES + 1) {
        uint32_t member = work->members[i];
        facet_offset offset = facet_offset_from(all, member, &found->shape, INFINITY, -1);
        double miss = greater(offset.highest, -offset.lowest);
        if (miss <= 2 * search_tolerance(work, member)) /* or else it is a cut facet */
            found->miss = greater(found->miss, miss);
        found->sag = greater(
            found->sag, fabs(surface_offset_of(&found->shape, all->items[member].centre).distance));
    }
}

bool region_is_evident(const search *work, region *found) {
    if (work->count < 3)
        return false;
    tally counts = tally_of(work);
    /* By Euler's formula, it has more triangles than outline only with points inside. */
    found->is_band = counts.triangles <= counts.outline_sides;
    bool is_ruled =
        found->shape.kind == BURIN_SURFACE_CYLINDER || found->shape.kind == BURIN_SURFACE_CONE;
    if (!is_ruled && found->is_band)
        return false;
    double turn = turn_in_steps(work, &found->shape);
    if (2 * counts.clear_bends > counts.inner_sides || turn == 0)
        return false;
    measure(work, found);
    found->is_weak =
        work->count < FEWEST_STRONG_FACETS || found->miss > work->parts->facets->tolerance;
    double height = fabs(found->shape.radius) * turn * turn / 8;
    found->is_sure =
        found->is_band && work->count >= FEWEST_IN_SURE_BAND && found->miss < SURE_MISS * height;
    return true;
}
