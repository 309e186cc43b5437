#include "drawing/lighting/lighting.h"

#include "base/context.h"
#include "drawing/lighting/smooth_normals.h"

lit_face light_face(const draw_model *model, uint32_t triangle) {
    lit_face face = {.model = model, .triangle = triangle, .cosines = {1, 1, 1}};
    if (triangle == GROUND)
        return face;
    model_corners(model, triangle, face.corners);
    face.is_cap = model_is_cap(model, triangle);
    vec3 own = model_normal(model, triangle);
    for (uint32_t k = 0; k < 3 && !face.is_cap; k++) {
        vec3 normal = model->options.exact ? own : smooth_normal(model, 3 * triangle + k);
        face.is_curved |= vec3_dot(normal, own) < UNCURVED_COSINE;
        face.cosines[k] =
            vec3_dot(normal, vec3_unit(viewpoint_toward(model->light, face.corners[k])));
    }
    return face;
}

double lit_face_cosine(const lit_face *face, vec3 point) {
    if (face->cosines[0] == face->cosines[1] && face->cosines[1] == face->cosines[2])
        return face->cosines[0];
    const vec3 *corners = face->corners;
    double sum = 0, total = 0;
    for (int k = 0; k < 3; k++) {
        double weight =
            vec3_length(triangle_normal(point, corners[(k + 1) % 3], corners[(k + 2) % 3]));
        sum += weight * face->cosines[k];
        total += weight;
    }
    return total > 0 ? sum / total : face->cosines[0];
}

bool lit_face_contour(const lit_face *face, double level, segment3 *line) {
    double heights[3];
    for (int k = 0; k < 3; k++)
        heights[k] = face->cosines[k] - level;
    return triangle_level_line(face->corners, heights, line);
}

static double longest_edge(const vec3 corners[3]) {
    return vec3_largest((vec3){vec3_distance(corners[0], corners[1]),
                               vec3_distance(corners[1], corners[2]),
                               vec3_distance(corners[2], corners[0])});
}

/* Near the edge of shade, the facets of a smooth surface shadow their neighbours in a staircase.
 * Such a caster is close, nearly edge-on to the light, and nearly parallel to the face. */
static bool is_terminator_artifact(const lit_face *face, uint32_t other, vec3 point, vec3 hit) {
    const double grazing_cosine = 0.45, parallel_cosine = 0.7, facets = 2.5, picture_units = 8;
    const draw_model *model = face->model;
    vec3 normal = model_normal(model, other), way = vec3_sub(hit, point);
    double distance = vec3_length(way);
    return fabs(vec3_dot(normal, way)) <= grazing_cosine * distance &&
           fabs(vec3_dot(normal, model_normal(model, face->triangle))) > parallel_cosine &&
           distance < greater(facets * longest_edge(face->corners),
                              picture_units * model_pixel_size(model, point));
}

static bool casts_nothing(const void *about, const ray_fan *fan, const span *hit) {
    const lit_face *face = about;
    double middle = (hit->along.from + hit->along.to) / 2;
    return !model_casts_shadow(face->model, hit->triangle) ||
           (face->is_curved &&
            is_terminator_artifact(face, hit->triangle, fan_point(fan, middle, 0),
                                   fan_point(fan, middle, span_height(hit, middle))));
}

static bool takes_shadows(const lit_face *face) {
    return face->model->options.shadows && !face->is_cap;
}

bool lit_face_is_shadowed(const lit_face *face, vec3 point) {
    const double past_hit = 1 + 1e-9;
    const draw_model *model = face->model;
    if (!takes_shadows(face))
        return false;
    point =
        vec3_step(point, model_normal(model, face->triangle), model_contact_distance(model, point));
    const ray to_light = {point, viewpoint_toward(model->light, point), 0,
                          model->light.is_point ? 1 : INFINITY};
    if (!face->is_curved && !model->is_translucent)
        return tree_blocks(model->light_tree, model->mesh, to_light);
    for (ray probe = to_light;; probe.near = probe.far * past_hit, probe.far = to_light.far) {
        uint32_t hit = tree_nearest_hit(model->light_tree, model->mesh, &probe);
        if (hit == BURIN_NONE)
            return false;
        vec3 caster_point = vec3_step(point, probe.direction, probe.far);
        if (model_casts_shadow(model, hit) &&
            !(face->is_curved && is_terminator_artifact(face, hit, point, caster_point)))
            return true;
    }
}

static burin_status find_cast_parts(cast_scratch *scratch, const lit_face *face, segment3 line,
                                    segment3_array *dark) {
    const draw_model *model = scratch->model;
    ray_fan fan;
    visibility known = takes_shadows(face) ? visibility_of(scratch->map, line) : VISIBILITY_SEEN;
    if (known == VISIBILITY_HIDDEN)
        return ARRAY_PUSH(model->context, dark, line);
    if (known == VISIBILITY_SEEN || !fan_through(model->light, line, &fan))
        return BURIN_OK;
    fan.surface = model_normal(model, face->triangle);
    double tolerance =
        lesser(model_contact_distance(model, line.a), model_contact_distance(model, line.b));
    interval_set_reset(&scratch->covered,
                       lesser(tolerance / vec3_distance(line.a, line.b), LARGEST_GAP_SHARE));
    TRY(cast_occlusion(scratch, &fan, tolerance, (face_filter){casts_nothing, face}));
    for (size_t i = 0; i < scratch->covered.intervals.count; i++)
        TRY(ARRAY_PUSH(model->context, dark,
                       segment3_part(line, scratch->covered.intervals.items[i])));
    return BURIN_OK;
}

burin_status find_dark_parts(cast_scratch *scratch, const lit_face *face, segment3 line,
                             darkness rule, segment3_array *dark) {
    burin_context *context = scratch->model->context;
    interval bright = {0, 1};
    if (!interval_keep_positive(&bright, lit_face_cosine(face, line.a) - rule.threshold,
                                lit_face_cosine(face, line.b) - rule.threshold))
        bright = (interval){1, 1};
    if (rule.with_shade && bright.from > 0)
        TRY(ARRAY_PUSH(context, dark, segment3_part(line, (interval){0, bright.from})));
    if (bright.from < bright.to)
        TRY(find_cast_parts(scratch, face, segment3_part(line, bright), dark));
    if (rule.with_shade && bright.to < 1)
        TRY(ARRAY_PUSH(context, dark, segment3_part(line, (interval){bright.to, 1})));
    return BURIN_OK;
}
