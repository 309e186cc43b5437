#include "drawing/casts.h"

#include "base/context.h"
#include "drawing/frustum.h"

void caster_clear(caster *room) {
    ARRAY_FREE(&room->covered.intervals);
    ARRAY_FREE(&room->pieces);
    ARRAY_FREE(&room->panes);
    ARRAY_FREE(&room->spare);
}

burin_status cast_cover(caster *room, const sheet *cutter, double tolerance, face_filter filter) {
    const subject *model = room->model;
    sheet_walk walk;
    piece cut;
    sheet_walk_begin(&walk, model->tree, cutter, -tolerance / 2);
    sheet_walk_try_first(&walk, room->hiders);
    for (sheet_face face; next_face(model, &walk, &face, &cut.triangle);) {
        interval hidden;
        if (!sheet_cut(cutter, &face, 0, &cut) ||
            contact_over(burial_under(cutter, face.corners, tolerance), cut.along, &hidden) !=
                HIDES ||
            (filter.overlooks && filter.overlooks(filter.about, cutter, &cut)))
            continue;
        TRY(cover_add(model->context, &room->covered, hidden));
        hints_note(&room->hiders, cut.triangle);
        if (!sheet_walk_narrow(&walk, cover_open(&room->covered)))
            break;
    }
    return BURIN_OK;
}

static burin_status add_ground(caster *room, const sheet *cutter, double swing) {
    const subject *model = room->model;
    for (int half = 0; half < 2 && model->has_ground; half++) {
        sheet_face face = {
            .corners = {model->ground[0], model->ground[1 + half], model->ground[2 + half]}};
        piece cut = {.triangle = GROUND};
        sheet_place(cutter, &face);
        if (sheet_cut(cutter, &face, swing, &cut))
            TRY(ARRAY_PUSH(model->context, &room->pieces, cut));
    }
    return BURIN_OK;
}

static burin_status gather_envelope(caster *room, const sheet *cutter, double swing,
                                    bool from_light) {
    const double least_gap = 1e-9;
    const subject *model = room->model;
    sheet_walk walk;
    piece cut;
    room->pieces.count = room->panes.count = 0;
    cover_reset(&room->covered, least_gap);
    sheet_walk_begin(&walk, model->tree, cutter, INFINITY);
    for (sheet_face face; next_face(model, &walk, &face, &cut.triangle);) {
        if (!sheet_cut(cutter, &face, swing, &cut))
            continue;
        bool is_pane = from_light && !subject_casts_shadow(model, cut.triangle);
        piece_array *kept = is_pane ? &room->panes : &room->pieces;
        TRY(ARRAY_PUSH(model->context, kept, cut));
        if (from_light && !is_pane && cut.from_height > 0 && cut.to_height > 0)
            TRY(cover_add(model->context, &room->covered, cut.along));
        if (!sheet_walk_narrow(&walk, cover_open(&room->covered))) {
            room->pieces.count = room->panes.count = 0;
            return BURIN_OK;
        }
    }
    TRY(add_ground(room, cutter, swing));
    return keep_envelope(model->context, &room->pieces, &room->spare);
}

burin_status cast_envelope(caster *room, const sheet *cutter, double swing) {
    return gather_envelope(room, cutter, swing, false);
}

burin_status cast_envelope_beyond(caster *room, const sheet *cutter, double swing) {
    return gather_envelope(room, cutter, swing, true);
}

burin_status find_visible_parts(caster *room, segment3 line, vec3 surface,
                                segment3_array *visible) {
    const double largest_slack = 0.25;
    const subject *model = room->model;
    sheet cutter;
    if (!frustum_clip_segment(&model->seen, &line))
        return BURIN_OK;
    sight known = sight_of(room->sights, line);
    if (known == SIGHT_SEEN)
        return ARRAY_PUSH(model->context, visible, line);
    if (known == SIGHT_HIDDEN || !subject_eye_sheet(model, line, &cutter))
        return BURIN_OK;
    cutter.swing_a = cutter.swing_b = 0;
    cutter.surface = surface;
    double tolerance = greater(subject_tolerance(model, line.a), subject_tolerance(model, line.b));
    cover_reset(&room->covered, lesser(tolerance / vec3_distance(line.a, line.b), largest_slack));
    TRY(cast_cover(room, &cutter, tolerance, (face_filter){0}));
    for (size_t i = 0; i <= room->covered.intervals.count; i++) {
        interval gap;
        if (cover_gap(&room->covered, i, &gap))
            TRY(ARRAY_PUSH(model->context, visible, segment3_part(line, gap)));
    }
    return BURIN_OK;
}

bool cast_eye_ray(const subject *model, vec2 place, surface_point *seen) {
    double depth = subject_middle_depth(model);
    vec3 start = view_unproject(&model->seen, place, depth);
    ray probe = {start, vec3_scale(viewpoint_toward(model->seen.origin, start), -1),
                 model->seen.near / fabs(depth) - 1, INFINITY};
    seen->triangle = tree_nearest_hit(model->tree, model->mesh, &probe);
    vec3 up = scene_up_axis(model->scene);
    if (seen->triangle == BURIN_NONE && model->has_ground && vec3_dot(probe.direction, up) < 0) {
        seen->triangle = GROUND;
        probe.far = vec3_dot(vec3_sub(model->ground[0], start), up) / vec3_dot(probe.direction, up);
    }
    seen->point = vec3_step(start, probe.direction, probe.far);
    return seen->triangle != BURIN_NONE;
}
