#include "drawing/casting/casts.h"

#include "base/context.h"
#include "drawing/strokes/frustum.h"

void cast_scratch_clear(cast_scratch *scratch) {
    ARRAY_FREE(&scratch->covered.intervals);
    ARRAY_FREE(&scratch->spans);
    ARRAY_FREE(&scratch->translucent);
    ARRAY_FREE(&scratch->spare);
}

static bool is_viewpoint(viewpoint one, viewpoint other) {
    return one.is_point == other.is_point && one.position.x == other.position.x &&
           one.position.y == other.position.y && one.position.z == other.position.z;
}

static const mesh_tree *tree_seen_from(const draw_model *model, viewpoint from) {
    if (model->eye_tree == model->tree)
        return model->tree;
    return is_viewpoint(from, model->seen.origin) ? model->eye_tree
           : is_viewpoint(from, model->light)     ? model->light_tree
                                                  : model->tree;
}

burin_status cast_occlusion(cast_scratch *scratch, const ray_fan *fan, double tolerance,
                            face_filter filter) {
    const draw_model *model = scratch->model;
    fan_traversal walk;
    span hit;
    traversal_begin(&walk, tree_seen_from(model, fan->from), fan, -tolerance / 2);
    traversal_try_first(&walk, scratch->occluders);
    for (fan_face face; next_face(model, &walk, &face, &hit.triangle);) {
        interval hidden;
        if (!fan_intersect(fan, &face, 0, &hit) ||
            occlusion_over(depth_under_face(fan, face.corners, tolerance), hit.along, &hidden) !=
                HIDES ||
            (filter.overlooks && filter.overlooks(filter.about, fan, &hit)))
            continue;
        TRY(interval_set_add(model->context, &scratch->covered, hidden));
        occluder_cache_add(&scratch->occluders, hit.triangle);
        if (!traversal_narrow(&walk, interval_set_gap_bounds(&scratch->covered)))
            break;
    }
    return BURIN_OK;
}

static burin_status add_ground(cast_scratch *scratch, const ray_fan *fan, double offset_sign) {
    const draw_model *model = scratch->model;
    for (int half = 0; half < 2 && model->has_ground; half++) {
        fan_face face = {
            .corners = {model->ground[0], model->ground[1 + half], model->ground[2 + half]}};
        span hit = {.triangle = GROUND};
        fan_place(fan, &face);
        if (fan_intersect(fan, &face, offset_sign, &hit))
            TRY(ARRAY_PUSH(model->context, &scratch->spans, hit));
    }
    return BURIN_OK;
}

static burin_status gather_envelope(cast_scratch *scratch, const ray_fan *fan, double offset_sign,
                                    bool from_light) {
    const double least_gap = 1e-9;
    const draw_model *model = scratch->model;
    fan_traversal walk;
    span hit;
    scratch->spans.count = scratch->translucent.count = 0;
    interval_set_reset(&scratch->covered, least_gap);
    traversal_begin(&walk, tree_seen_from(model, fan->from), fan, INFINITY);
    for (fan_face face; next_face(model, &walk, &face, &hit.triangle);) {
        if (!fan_intersect(fan, &face, offset_sign, &hit))
            continue;
        if (from_light && interval_set_around(&scratch->covered, hit.along.from).to >= hit.along.to)
            continue; /* the segment is in shadow there */
        bool is_translucent = from_light && !model_casts_shadow(model, hit.triangle);
        span_array *kept = is_translucent ? &scratch->translucent : &scratch->spans;
        TRY(ARRAY_PUSH(model->context, kept, hit));
        if (from_light && !is_translucent && hit.from_height > 0 && hit.to_height > 0)
            TRY(interval_set_add(model->context, &scratch->covered, hit.along));
        if (!traversal_narrow(&walk, interval_set_gap_bounds(&scratch->covered))) {
            scratch->spans.count = scratch->translucent.count = 0;
            return BURIN_OK;
        }
    }
    TRY(add_ground(scratch, fan, offset_sign));
    return keep_envelope(model->context, &scratch->spans, &scratch->spare);
}

burin_status cast_envelope(cast_scratch *scratch, const ray_fan *fan, double offset_sign) {
    return gather_envelope(scratch, fan, offset_sign, false);
}

burin_status cast_envelope_beyond(cast_scratch *scratch, const ray_fan *fan, double offset_sign) {
    return gather_envelope(scratch, fan, offset_sign, true);
}

burin_status find_visible_parts(cast_scratch *scratch, segment3 line, vec3 normal,
                                segment3_array *visible) {
    const draw_model *model = scratch->model;
    ray_fan fan;
    if (!model_clip_to_ground(model, &line) || !frustum_clip_segment(&model->seen, &line))
        return BURIN_OK;
    visibility known = visibility_of(scratch->map, line);
    if (known == VISIBILITY_SEEN)
        return ARRAY_PUSH(model->context, visible, line);
    if (known == VISIBILITY_HIDDEN || !model_eye_fan(model, line, &fan))
        return BURIN_OK;
    fan.offset_a = fan.offset_b = 0;
    /* A ray that skims the surface stays within the tolerance of its plane, and so may what hides
     * it. */
    if (vec3_dot(normal, vec3_unit(viewpoint_toward(fan.from, line.a))) > SKIMMING_COSINE)
        fan.surface = normal;
    double tolerance =
        greater(model_contact_distance(model, line.a), model_contact_distance(model, line.b));
    interval_set_reset(&scratch->covered,
                       lesser(tolerance / vec3_distance(line.a, line.b), LARGEST_GAP_SHARE));
    TRY(cast_occlusion(scratch, &fan, tolerance, (face_filter){0}));
    for (size_t i = 0; i <= scratch->covered.intervals.count; i++) {
        interval gap;
        if (interval_set_gap(&scratch->covered, i, &gap))
            TRY(ARRAY_PUSH(model->context, visible, segment3_part(line, gap)));
    }
    return BURIN_OK;
}

bool cast_eye_ray(const draw_model *model, vec2 place, surface_point *seen) {
    double depth = model_middle_depth(model);
    vec3 start = view_unproject(&model->seen, place, depth);
    ray probe = {start, vec3_scale(viewpoint_toward(model->seen.origin, start), -1),
                 model->seen.near / fabs(depth) - 1, INFINITY};
    seen->triangle = tree_nearest_hit(model->eye_tree, model->mesh, &probe);
    if (model->ground_hides && seen->triangle != BURIN_NONE &&
        plane_at(model->ground_level, vec3_step(start, probe.direction, probe.far)) <
            -model->ground_slack)
        seen->triangle = BURIN_NONE;
    vec3 up = scene_up_axis(model->scene);
    if (seen->triangle == BURIN_NONE && model->has_ground && vec3_dot(probe.direction, up) < 0) {
        seen->triangle = GROUND;
        probe.far = vec3_dot(vec3_sub(model->ground[0], start), up) / vec3_dot(probe.direction, up);
    }
    seen->point = vec3_step(start, probe.direction, probe.far);
    return seen->triangle != BURIN_NONE;
}
