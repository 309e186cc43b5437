/* A mesh as facets: connected triangles in one plane. */
#ifndef SCENE_FINDING_FACETS_H
#define SCENE_FINDING_FACETS_H

#include "scene/surfaces/steps.h"

/* One edge of a facet's outline. */
typedef struct facet_side {
    uint32_t corner;
    uint32_t from, to; /* points */
    uint32_t beyond;   /* the facet there; BURIN_NONE at a border or junction */
    float cosine;      /* of the bend; -1 with no facet beyond */
    float length;
} facet_side;

typedef struct facet {
    vec3 normal, centre;
    double area;
    double width;      /* of its widest triangle */
    uint32_t triangle; /* its widest */
    uint32_t triangle_count;
    uint32_t first_side, side_count;
    uint32_t rank; /* its place in `by_width` */
} facet;

typedef struct facets {
    const burin_mesh *mesh;
    double tolerance;
    facet *items;       /* in the order of their triangles, so that neighbours are near in memory */
    uint32_t *by_width; /* their numbers; those with the widest triangles first */
    uint32_t count;
    facet_side *sides;
    uint32_t *of_triangle; /* BURIN_NONE for one that mesh_edges leaves out */
} facets;

/* `made` starts with its mesh and tolerance. Free it after a failure too. */
burin_status facets_build(burin_context *context, const uint32_t *ring, facets *made);
void facets_free(facets *all);

/* Numbers the sets of facets that bends of a greater cosine join. Gives how many there are. */
uint32_t facets_label(const facets *all, float cosine, uint32_t *labels);

static inline const facet_side *facet_sides(const facets *all, uint32_t number) {
    return &all->sides[all->items[number].first_side];
}

static inline const facet_side *facet_sides_end(const facets *all, uint32_t number) {
    return facet_sides(all, number) + all->items[number].side_count;
}

#define FOR_EACH_SIDE(side, all, number)                                                           \
    for (const facet_side *                                                                        \
             side = facet_sides(all, number), /* NOLINT(bugprone-macro-parentheses) */             \
             *side##_end = facet_sides_end(all, number);                                           \
         (side) < side##_end; (side)++)

/* Radians, nearly. */
static inline double side_bend(const facet_side *side) {
    return sqrt(greater(2 - 2 * (double)side->cosine, 0));
}

static inline vec3 side_start(const facets *all, const facet_side *side) {
    return all->mesh->points[side->from];
}

static inline vec3 side_finish(const facets *all, const facet_side *side) {
    return all->mesh->points[side->to];
}

/* The corner of a facet that is farthest from the line of a side, its own or a neighbour's. Of a
 * long outline, only a sample is looked at. */
vec3 facet_far_corner(const facets *all, uint32_t number, const facet_side *side, double *distance);

/* Of a facet and the one beyond this side of it, measured from that side. */
bool facet_widths_are_alike(const facets *all, uint32_t number, const facet_side *side);

#endif
