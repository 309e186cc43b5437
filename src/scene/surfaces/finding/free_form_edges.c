/* A found free form has no true normals, so its edges are told by the bends of its facets: an edge
 * is sharp if it bends by more than the curvature on its two sides accounts for. */
#include "scene/surfaces/finding/regions.h"

enum { MOST_SIDES = 16 };

/* Radians. Inside a free form, only a bend this much over the expected is trusted. */
static const double LEAST_KINK = 0.07, TANGENT_SLACK = 0.04;

static const surface *shape_of(const partition *parts, uint32_t number) {
    return number == BURIN_NONE || parts->owners[number] == BURIN_NONE
               ? NULL
               : &parts->regions[parts->owners[number]].shape;
}

/* How far the true surface turns from a facet's middle to this edge, going by the facet's other
 * sides. NaN if they do not tell. */
static double turn_within(const partition *parts, uint32_t number, const facet_side *edge) {
    const facets *all = parts->facets;
    const surface *shape = shape_of(parts, number);
    vec3 start = side_start(all, edge), along = vec3_sub(side_finish(all, edge), start);
    if (shape->kind != BURIN_SURFACE_FREE_FORM)
        return vec3_length(vec3_cross(surface_offset_of(shape, vec3_step(start, along, 0.5)).normal,
                                      all->items[number].normal));
    double turn = NAN, near, far;
    if (all->items[number].side_count > MOST_SIDES)
        return turn;
    FOR_EACH_SIDE(side, all, number) {
        vec3 way = vec3_sub(side_finish(all, side), side_start(all, side));
        if (side->cosine <= parts->clear_cosine || shape_of(parts, side->beyond) != shape ||
            side->from == edge->from || side->from == edge->to || side->to == edge->from ||
            side->to == edge->to || fabs(vec3_dot(way, along)) < 0.9 * side->length * edge->length)
            continue;
        facet_far_corner(all, number, side, &near);
        facet_far_corner(all, side->beyond, side, &far);
        turn = greater(turn, side_bend(side) * near / (near + far));
    }
    return turn;
}

/* The bends of lone triangles and of slivers are too uneven to compare. */
static bool is_ruling(const partition *parts, uint32_t number) {
    const facet *flat = &parts->facets->items[number];
    return flat->triangle_count > 1 && flat->width > parts->faint_bend;
}

static edge_kind kind_inside(const partition *parts, uint32_t number, const facet_side *side) {
    if (side->cosine <= parts->clear_cosine)
        return EDGE_UNKNOWN;
    if (side_bend(side) < LEAST_KINK || shape_of(parts, number)->is_sculpted ||
        !is_ruling(parts, number) || !is_ruling(parts, side->beyond))
        return EDGE_INSIDE;
    double own = turn_within(parts, number, side), other = turn_within(parts, side->beyond, side);
    double expected = (isnan(own) ? other : own) + (isnan(other) ? own : other);
    return side_bend(side) > 1.5 * expected + LEAST_KINK ? EDGE_SHARP : EDGE_INSIDE;
}

/* Where the facets do not tell, a slight bend is taken for the start of a blend. */
static edge_kind kind_at_outline(const partition *parts, uint32_t number, const facet_side *side) {
    const double usual_turn = radians(CLEAR_BEND) / 4;
    if (side->cosine <= parts->clear_cosine)
        return EDGE_SHARP;
    double own = turn_within(parts, number, side), other = turn_within(parts, side->beyond, side);
    double expected = (isnan(own) ? usual_turn : own) + (isnan(other) ? usual_turn : other);
    return side_bend(side) > 1.5 * expected + TANGENT_SLACK ? EDGE_SHARP : EDGE_TANGENT;
}

void partition_mark_free_form_edges(const partition *parts, const uint32_t *ring,
                                    const mesh_surfaces *made) {
    for (uint32_t f = 0; f < parts->facets->count; f++) {
        const surface *shape = shape_of(parts, f);
        if (!shape || shape->kind != BURIN_SURFACE_FREE_FORM)
            continue;
        FOR_EACH_SIDE(side, parts->facets, f) {
            const surface *other = shape_of(parts, side->beyond);
            if (other && (other != shape || f < side->beyond))
                made->edge_kinds[side->corner] = made->edge_kinds[ring[side->corner]] =
                    (uint8_t)(other == shape ? kind_inside(parts, f, side)
                                             : kind_at_outline(parts, f, side));
        }
    }
}
