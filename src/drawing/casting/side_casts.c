/* Most walks meet a few faces. One that goes on runs along an edge-on face, past a row of parts or
 * over a pile of overlapping faces, and is then worth steering clear of what cannot matter. */
#include "drawing/casting/side_casts.h"

#include "base/context.h"

#include <stdlib.h>

enum { LONG_WALK = 24, FACES_BETWEEN_SPLITS = 8 };

/* Faces deep, on each side. Where solids meet at an edge there may be four, and the contacts of a
 * hidden line are counted. */
static const double PILE_DEPTH = 2.5, COUNTED_PILE_DEPTH = 6;

void side_casts_clear(side_casts *casts) {
    for (line_side *side = casts->sides; side < casts->sides + FAN_SIDES; side++) {
        ARRAY_FREE(&side->hidden.intervals);
        ARRAY_FREE(&side->backed.intervals);
        ARRAY_FREE(&side->flush.intervals);
        ARRAY_FREE(&side->contacts);
    }
}

static interval open_on_either(const interval_set *one, const interval_set *other) {
    interval first = interval_set_gap_bounds(one), second = interval_set_gap_bounds(other);
    return (interval){lesser(first.from, second.from), greater(first.to, second.to)};
}

static bool is_skimmed(const side_casts *casts, uint32_t triangle) {
    vec3 toward = vec3_unit(viewpoint_toward(casts->fan->from, casts->fan->line.a));
    return vec3_dot(model_normal(casts->model, triangle), toward) <= SKIMMING_COSINE;
}

static burin_status add_if_flush(side_casts *casts, line_side *side, const span *contact) {
    return model_are_coplanar(casts->model, casts->pile, contact->triangle)
               ? interval_set_add(casts->model->context, &side->flush, contact->along)
               : BURIN_OK;
}

/* Only hidden lines count their contacts. */
static bool is_spare_in_pile(const side_casts *casts, const line_side *side, const span *contact) {
    return casts->pile != BURIN_NONE && !casts->model->options.hidden &&
           interval_set_around(&side->flush, contact->along.from).to >= contact->along.to &&
           model_are_coplanar(casts->model, casts->pile, contact->triangle);
}

static burin_status add_contact(side_casts *casts, line_side *side, span hit) {
    if (is_spare_in_pile(casts, side, &hit))
        return BURIN_OK;
    TRY(ARRAY_PUSH(casts->model->context, &side->contacts, hit));
    if (casts->pile != BURIN_NONE)
        return add_if_flush(casts, side, &hit);
    casts->depth_to_pile -= (hit.along.to - hit.along.from) / FAN_SIDES;
    if (casts->depth_to_pile >= 0 || is_skimmed(casts, hit.triangle))
        return BURIN_OK;
    casts->pile = hit.triangle;
    for (side = casts->sides; side < casts->sides + FAN_SIDES; side++)
        for (size_t i = 0; i < side->contacts.count; i++)
            TRY(add_if_flush(casts, side, &side->contacts.items[i]));
    return BURIN_OK;
}

static burin_status meet_face(side_casts *casts, const fan_face *face, uint32_t triangle) {
    plane_depth depth = depth_under_face(casts->fan, face->corners, casts->tolerance);
    for (int side = 0; side < FAN_SIDES; side++) {
        span hit = {.triangle = triangle};
        interval hidden;
        if (!fan_intersect(casts->fan, face, fan_offset_sign(side), &hit))
            continue;
        occlusion kind = occlusion_over(depth, hit.along, &hidden);
        if (kind == HIDES) {
            TRY(interval_set_add(casts->model->context, &casts->sides[side].hidden, hidden));
            occluder_cache_add(&casts->occluders, triangle);
        } else if (kind == TOUCHES) {
            TRY(add_contact(casts, &casts->sides[side], hit));
        }
    }
    return BURIN_OK;
}

/* Of a segment whose middle is hidden, the two ends can be walked apart. */
typedef enum walked_part { WHOLE, WHOLE_UNTIL_SPLIT, FIRST_END, LAST_END } walked_part;

/* What a walk may pass over. */
typedef struct walk_rule {
    size_t faces_before_narrowing; /* to the parts that are not yet hidden */
    bool skips_pile;               /* where its faces are found to touch */
    double reach;                  /* toward the eye */
    walked_part part;
} walk_rule;

static double reach_at(const line_side *side, walk_rule rule, bool skips_hidden) {
    return (rule.skips_pile && interval_set_is_whole(&side->flush)) ||
                   (skips_hidden && interval_set_is_whole(&side->hidden))
               ? -INFINITY
               : rule.reach;
}

static interval hidden_around(const side_casts *casts, double place) {
    interval first = interval_set_around(&casts->sides[0].hidden, place);
    interval second = interval_set_around(&casts->sides[1].hidden, place);
    return (interval){greater(first.from, second.from), lesser(first.to, second.to)};
}

static bool split_if_mostly_hidden(side_casts *casts, interval open) {
    double middle = mix(open.from, open.to, 0.5);
    interval hidden = hidden_around(casts, middle);
    casts->split = hidden.to - hidden.from > (open.to - open.from) / 2 ? middle : 0;
    return casts->split > 0;
}

static interval open_part(const side_casts *casts, walk_rule rule, bool skips_hidden) {
    const line_side *sides = casts->sides;
    interval open =
        skips_hidden ? open_on_either(&sides[0].hidden, &sides[1].hidden) : (interval){0, 1};
    if (rule.part == FIRST_END)
        open.to = lesser(open.to, hidden_around(casts, casts->split).from);
    if (rule.part == LAST_END)
        open.from = greater(open.from, hidden_around(casts, casts->split).to);
    if (!rule.skips_pile || casts->pile == BURIN_NONE)
        return open;
    interval bare = open_on_either(&sides[0].flush, &sides[1].flush);
    return (interval){greater(open.from, bare.from), lesser(open.to, bare.to)};
}

static burin_status meet_faces(side_casts *casts, fan_traversal *walk, walk_rule rule) {
    fan_face face;
    for (uint32_t triangle; next_face(casts->model, walk, &face, &triangle);) {
        TRY(meet_face(casts, &face, triangle));
        bool skips_hidden = ++casts->faces_met > rule.faces_before_narrowing;
        if (!traversal_narrow(walk, open_part(casts, rule, skips_hidden)))
            break;
        if (rule.part == WHOLE_UNTIL_SPLIT && casts->faces_met % FACES_BETWEEN_SPLITS == 0 &&
            split_if_mostly_hidden(casts, walk->open))
            break;
        if (casts->faces_met > LONG_WALK)
            traversal_keep_to_sides(walk, reach_at(&casts->sides[0], rule, skips_hidden),
                                    reach_at(&casts->sides[1], rule, skips_hidden));
    }
    return BURIN_OK;
}

static int by_triangle(const void *first, const void *second) {
    uint32_t a = ((const span *)first)->triangle, b = ((const span *)second)->triangle;
    return (a > b) - (a < b);
}

static void drop_repeats(span_array *contacts) {
    if (contacts->count < 2)
        return;
    qsort(contacts->items, contacts->count, sizeof(span), by_triangle);
    size_t kept = 1;
    for (size_t i = 1; i < contacts->count; i++)
        if (contacts->items[i].triangle != contacts->items[kept - 1].triangle)
            contacts->items[kept++] = contacts->items[i];
    contacts->count = kept;
}

static burin_status meet_faces_at_ends(side_casts *casts, const fan_traversal *whole,
                                       walk_rule rule) {
    for (rule.part = FIRST_END; rule.part <= LAST_END; rule.part++) {
        fan_traversal walk;
        traversal_begin(&walk, whole->tree, whole->fan, whole->beyond);
        if (traversal_narrow(&walk, open_part(casts, rule, true)))
            TRY(meet_faces(casts, &walk, rule));
    }
    for (int side = 0; side < FAN_SIDES; side++)
        drop_repeats(&casts->sides[side].contacts);
    return BURIN_OK;
}

static burin_status finish_walk(side_casts *casts, fan_traversal *walk, walk_rule rule) {
    casts->split = 0;
    TRY(meet_faces(casts, walk, rule));
    return casts->split > 0 ? meet_faces_at_ends(casts, walk, rule) : BURIN_OK;
}

static burin_status meet_faces_above_pile(side_casts *casts) {
    ray_fan in_pile = *casts->fan;
    in_pile.surface = model_normal(casts->model, casts->pile);
    fan_traversal walk;
    traversal_begin(&walk, casts->model->tree, &in_pile, -casts->tolerance / 2);
    return finish_walk(casts, &walk, (walk_rule){.reach = INFINITY, .part = WHOLE_UNTIL_SPLIT});
}

/* A face that touches the segment, unless it skims the rays, comes this near to it. */
static burin_status meet_hidden_contacts(side_casts *casts) {
    walk_rule rule = {SIZE_MAX, true, casts->tolerance / SKIMMING_COSINE, WHOLE};
    fan_traversal walk;
    traversal_begin(&walk, casts->model->tree, casts->fan, 2 * casts->tolerance);
    traversal_keep_to_sides(&walk, rule.reach, rule.reach);
    casts->depth_to_pile = COUNTED_PILE_DEPTH;
    TRY(meet_faces(casts, &walk, rule));
    for (int side = 0; side < FAN_SIDES; side++)
        drop_repeats(&casts->sides[side].contacts);
    return BURIN_OK;
}

static void reset_casts(side_casts *casts, double shortest_run) {
    for (line_side *side = casts->sides; side < casts->sides + FAN_SIDES; side++) {
        interval_set_reset(&side->hidden, shortest_run / SHORTEST_RUN_TOLERANCES);
        interval_set_reset(&side->backed, shortest_run);
        interval_set_reset(&side->flush, 0);
        side->contacts.count = 0;
    }
    casts->tolerance = model_fan_contact_distance(casts->model, casts->fan);
    casts->faces_met = 0;
    casts->pile = BURIN_NONE;
}

burin_status cast_both_sides(side_casts *casts, double shortest_run, bool needs_hidden_contacts) {
    reset_casts(casts, shortest_run);
    casts->depth_to_pile = needs_hidden_contacts ? COUNTED_PILE_DEPTH : PILE_DEPTH;
    walk_rule rule = {needs_hidden_contacts ? 2 * LONG_WALK : 0, true, INFINITY,
                      needs_hidden_contacts ? WHOLE : WHOLE_UNTIL_SPLIT};
    fan_traversal walk;
    traversal_begin(&walk, casts->model->tree, casts->fan, 2 * casts->tolerance);
    traversal_try_first(&walk, casts->occluders);
    /* From the eye, what hides a segment is met before the faces that crowd round it. But deep in a
     * row of parts, the nearest hides more than any other. */
    if (!casts->has_walked_far)
        traversal_reverse(&walk);
    TRY(finish_walk(casts, &walk, rule));
    casts->has_walked_far |= casts->faces_met > LONG_WALK;
    if (casts->pile != BURIN_NONE)
        TRY(meet_faces_above_pile(casts));
    return needs_hidden_contacts && casts->faces_met > rule.faces_before_narrowing
               ? meet_hidden_contacts(casts)
               : BURIN_OK;
}

static double reach_for_backing(const line_side *side) {
    return interval_set_is_whole(&side->backed) ? -INFINITY : INFINITY;
}

static burin_status back_by_faces_met(const side_casts *casts, line_side *side) {
    burin_context *context = casts->model->context;
    for (size_t i = 0; i < side->contacts.count; i++)
        TRY(interval_set_add(context, &side->backed, side->contacts.items[i].along));
    for (size_t i = 0; i < side->hidden.intervals.count; i++)
        TRY(interval_set_add(context, &side->backed, side->hidden.intervals.items[i]));
    return BURIN_OK;
}

burin_status cast_background(side_casts *casts) {
    line_side *sides = casts->sides;
    for (int side = 0; side < FAN_SIDES; side++)
        TRY(back_by_faces_met(casts, &sides[side]));
    interval open = open_on_either(&sides[0].backed, &sides[1].backed);
    if (!(open.from < open.to))
        return BURIN_OK;
    fan_traversal walk;
    fan_face face;
    span hit;
    traversal_begin(&walk, casts->model->tree, casts->fan, INFINITY);
    traversal_narrow(&walk, open);
    traversal_try_first(&walk, casts->background);
    for (size_t met = 0; next_face(casts->model, &walk, &face, &hit.triangle); met++) {
        for (int side = 0; side < FAN_SIDES; side++)
            if (!interval_set_is_whole(&sides[side].backed) &&
                fan_intersect(casts->fan, &face, fan_offset_sign(side), &hit)) {
                TRY(interval_set_add(casts->model->context, &sides[side].backed, hit.along));
                occluder_cache_add(&casts->background, hit.triangle);
            }
        if (!traversal_narrow(&walk, open_on_either(&sides[0].backed, &sides[1].backed)))
            break;
        if (met >= LONG_WALK)
            traversal_keep_to_sides(&walk, reach_for_backing(&sides[0]),
                                    reach_for_backing(&sides[1]));
    }
    return BURIN_OK;
}
