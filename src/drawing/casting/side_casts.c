/* Most walks meet a few faces. One that goes on runs along an edge-on face, past a row of parts or
 * over a pile of overlapping faces, and is then worth steering clear of what cannot matter. */
#include "drawing/casting/side_casts.h"

#include "base/context.h"

enum { LONG_WALK = 24, PILE_DEPTH = 8 };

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

static burin_status add_contact(side_casts *casts, line_side *side, span hit) {
    const draw_model *model = casts->model;
    casts->contact_length += hit.along.to - hit.along.from;
    if (casts->contact_length > FAN_SIDES * PILE_DEPTH && casts->pile == BURIN_NONE &&
        !is_skimmed(casts, hit.triangle))
        casts->pile = hit.triangle;
    if (casts->pile != BURIN_NONE && model_are_coplanar(model, casts->pile, hit.triangle))
        TRY(interval_set_add(model->context, &side->flush, hit.along));
    return ARRAY_PUSH(model->context, &side->contacts, hit);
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

/* How far toward the eye faces still matter to one side. */
static double reach_of(const side_casts *casts, const line_side *side, bool skips_pile) {
    if (skips_pile && interval_set_is_whole(&side->flush))
        return -INFINITY;
    if (!interval_set_is_whole(&side->hidden))
        return INFINITY;
    return casts->needs_hidden_contacts ? casts->tolerance / SKIMMING_COSINE : -INFINITY;
}

static interval open_part(const side_casts *casts, bool skips_pile) {
    const line_side *sides = casts->sides;
    interval open = casts->needs_hidden_contacts
                        ? (interval){0, 1}
                        : open_on_either(&sides[0].hidden, &sides[1].hidden);
    if (!skips_pile || casts->pile == BURIN_NONE)
        return open;
    interval bare = open_on_either(&sides[0].flush, &sides[1].flush);
    return (interval){greater(open.from, bare.from), lesser(open.to, bare.to)};
}

/* With `skips_pile`, it looks no further where a pile's faces are found to touch. */
static burin_status meet_faces(side_casts *casts, fan_traversal *walk, bool skips_pile) {
    fan_face face;
    for (uint32_t triangle, met = 0; next_face(casts->model, walk, &face, &triangle); met++) {
        TRY(meet_face(casts, &face, triangle));
        if (!traversal_narrow(walk, open_part(casts, skips_pile)))
            break;
        if (met >= LONG_WALK)
            traversal_keep_to_sides(walk, reach_of(casts, &casts->sides[0], skips_pile),
                                    reach_of(casts, &casts->sides[1], skips_pile));
    }
    return BURIN_OK;
}

static burin_status meet_faces_above_pile(side_casts *casts) {
    ray_fan in_pile = *casts->fan;
    in_pile.surface = model_normal(casts->model, casts->pile);
    fan_traversal walk;
    traversal_begin(&walk, casts->model->tree, &in_pile, -casts->tolerance / 2);
    return meet_faces(casts, &walk, false);
}

burin_status cast_both_sides(side_casts *casts, double shortest_run, bool needs_hidden_contacts) {
    for (line_side *side = casts->sides; side < casts->sides + FAN_SIDES; side++) {
        interval_set_reset(&side->hidden, shortest_run / SHORTEST_RUN_TOLERANCES);
        interval_set_reset(&side->backed, shortest_run);
        interval_set_reset(&side->flush, 0);
        side->contacts.count = 0;
    }
    casts->tolerance = model_fan_contact_distance(casts->model, casts->fan);
    casts->needs_hidden_contacts = needs_hidden_contacts;
    casts->contact_length = 0;
    casts->pile = BURIN_NONE;
    fan_traversal walk;
    traversal_begin(&walk, casts->model->tree, casts->fan, 2 * casts->tolerance);
    traversal_try_first(&walk, casts->occluders);
    TRY(meet_faces(casts, &walk, true));
    return casts->pile == BURIN_NONE ? BURIN_OK : meet_faces_above_pile(casts);
}

static double reach_for_backing(const line_side *side) {
    return interval_set_is_whole(&side->backed) ? -INFINITY : INFINITY;
}

burin_status cast_background(side_casts *casts) {
    line_side *sides = casts->sides;
    fan_traversal walk;
    fan_face face;
    span hit;
    traversal_begin(&walk, casts->model->tree, casts->fan, INFINITY);
    for (size_t met = 0; next_face(casts->model, &walk, &face, &hit.triangle); met++) {
        for (int side = 0; side < FAN_SIDES; side++)
            if (fan_intersect(casts->fan, &face, fan_offset_sign(side), &hit))
                TRY(interval_set_add(casts->model->context, &sides[side].backed, hit.along));
        if (!traversal_narrow(&walk, open_on_either(&sides[0].backed, &sides[1].backed)))
            break;
        if (met >= LONG_WALK)
            traversal_keep_to_sides(&walk, reach_for_backing(&sides[0]),
                                    reach_for_backing(&sides[1]));
    }
    return BURIN_OK;
}
