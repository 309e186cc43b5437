#include "scene/surfaces/finding/regions.h"

/* A facet with more sides than this is a flat, or is left for a region to grow into. */
enum { MOST_SIDES = 24 };

/* A disc leaves out neighbours this many times larger than its first facet. */
static const double LARGEST_NEIGHBOUR = 12;

typedef struct seed_rule {
    size_t fewest_points, enough_points;
    bool is_strip, takes_all_corners;
} seed_rule;

static const seed_rule rules[SEED_KINDS] = {[SEED_DISC] = {16, 16, false, true},
                                            [SEED_STRIP] = {8, 10, true, false},
                                            [SEED_SMALL_DISC] = {9, 11, false, true},
                                            [SEED_SHORT_STRIP] = {7, 8, true, true}};

typedef struct gatherer {
    search *work;
    const facets *all;
    fit_sample *sample;
    seed_rule rule;
    uint32_t points[MOST_FIT_POINTS];
} gatherer;

static void add_point(gatherer *seed, uint32_t point) {
    fit_sample *sample = seed->sample;
    for (size_t i = 0; i < sample->point_count; i++)
        if (seed->points[i] == point)
            return;
    if (sample->point_count == MOST_FIT_POINTS)
        return;
    seed->points[sample->point_count] = point;
    sample->points[sample->point_count++] = seed->all->mesh->points[point];
}

static void add_facet(gatherer *seed, uint32_t number) {
    search_add(seed->work, number);
    if (seed->rule.takes_all_corners) {
        FOR_EACH_SIDE(side, seed->all, number)
        add_point(seed, side->from);
    }
}

static bool is_open(const gatherer *seed, const facet_side *side) {
    const search *work = seed->work;
    return side->cosine > work->parts->widest_cosine && work->visits[side->beyond] != work->visit &&
           work->parts->owners[side->beyond] == BURIN_NONE &&
           seed->all->items[side->beyond].side_count <= MOST_SIDES;
}

static bool is_full(const gatherer *seed) {
    return seed->sample->point_count >= seed->rule.enough_points ||
           seed->work->count == MOST_FIT_NORMALS;
}

static void gather_disc(gatherer *seed) {
    const search *work = seed->work;
    double largest = LARGEST_NEIGHBOUR * seed->all->items[work->members[0]].area;
    for (uint32_t next = 0; next < work->count; next++)
        FOR_EACH_SIDE(side, seed->all, work->members[next]) {
            if (is_full(seed))
                return;
            if (is_open(seed, side) && seed->all->items[side->beyond].area < largest)
                add_facet(seed, side->beyond);
        }
}

/* Crosses the longest side each time, but shuns facets that are larger than the first. */
static void gather_strip(gatherer *seed) {
    const search *work = seed->work;
    double own_area = seed->all->items[work->members[0]].area;
    while (!is_full(seed)) {
        const facet_side *best = NULL;
        double most = 0;
        for (uint32_t i = 0; i < work->count; i++)
            FOR_EACH_SIDE(side, seed->all, work->members[i]) {
                if (side->length <= most || !is_open(seed, side))
                    continue;
                double merit =
                    side->length / greater(1, seed->all->items[side->beyond].area / own_area);
                best = merit > most ? side : best;
                most = greater(most, merit);
            }
        if (!best)
            return;
        add_point(seed, best->from);
        add_point(seed, best->to);
        add_facet(seed, best->beyond);
    }
}

static normal_line normal_line_of(const facets *all, uint32_t number, vec3 outward) {
    const facet *flat = &all->items[number];
    vec3 centre = circumcentre(mesh_corner_point(all->mesh, 3 * flat->triangle),
                               mesh_corner_point(all->mesh, 3 * flat->triangle + 1),
                               mesh_corner_point(all->mesh, 3 * flat->triangle + 2));
    return (normal_line){centre,
                         vec3_scale(flat->normal, vec3_dot(flat->normal, outward) < 0 ? -1 : 1)};
}

bool seed_gather(search *work, uint32_t first, seed_kind kind, fit_sample *sample) {
    gatherer seed = {
        .work = work, .all = work->parts->facets, .sample = sample, .rule = rules[kind]};
    sample->point_count = sample->normal_count = work->count = 0;
    if (seed.all->items[first].side_count > MOST_SIDES)
        return false;
    work->visit++;
    add_facet(&seed, first);
    if (seed.rule.is_strip)
        gather_strip(&seed);
    else
        gather_disc(&seed);
    if (sample->point_count < seed.rule.fewest_points || work->count < 3)
        return false;
    for (uint32_t i = 0; i < work->count; i++)
        sample->normals[sample->normal_count++] =
            normal_line_of(seed.all, work->members[i], seed.all->items[first].normal);
    return true;
}
