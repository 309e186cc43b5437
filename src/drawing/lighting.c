#include "drawing/lighting.h"

#include "base/context.h"
#include "drawing/smooth_normals.h"

lit_face light_face(const subject *model, uint32_t triangle) {
    const double flat_cosine = 0.99999;
    lit_face face = {.model = model, .triangle = triangle, .cosines = {1, 1, 1}};
    if (triangle == GROUND)
        return face;
    subject_corners(model, triangle, face.corners);
    face.is_cap = subject_is_cap(model, triangle);
    vec3 own = subject_normal(model, triangle);
    for (uint32_t k = 0; k < 3 && !face.is_cap; k++) {
        vec3 normal = model->options.exact ? own : smooth_normal(model, 3 * triangle + k);
        face.is_curved |= vec3_dot(normal, own) < flat_cosine;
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
static bool is_own_horizon(const lit_face *face, uint32_t other, vec3 point, vec3 hit) {
    const double grazing_cosine = 0.45, parallel_cosine = 0.7, facets = 2.5, picture_units = 8;
    const subject *model = face->model;
    vec3 normal = subject_normal(model, other), way = vec3_sub(hit, point);
    double distance = vec3_length(way);
    return fabs(vec3_dot(normal, way)) <= grazing_cosine * distance &&
           fabs(vec3_dot(normal, subject_normal(model, face->triangle))) > parallel_cosine &&
           distance < greater(facets * longest_edge(face->corners),
                              picture_units * subject_pitch(model, point));
}

static bool casts_nothing(const void *about, const sheet *cutter, const piece *cut) {
    const lit_face *face = about;
    double middle = (cut->along.from + cut->along.to) / 2;
    return !subject_casts_shadow(face->model, cut->triangle) ||
           (face->is_curved &&
            is_own_horizon(face, cut->triangle, sheet_point(cutter, middle, 0),
                           sheet_point(cutter, middle, piece_height(cut, middle))));
}

static bool takes_shadows(const lit_face *face) {
    return face->model->options.shadows && !face->is_cap;
}

bool lit_face_is_shadowed(const lit_face *face, vec3 point) {
    const double past_hit = 1 + 1e-9;
    const subject *model = face->model;
    if (!takes_shadows(face))
        return false;
    point =
        vec3_step(point, subject_normal(model, face->triangle), subject_tolerance(model, point));
    const ray to_light = {point, viewpoint_toward(model->light, point), 0,
                          model->light.is_point ? 1 : INFINITY};
    if (!face->is_curved && !model->is_translucent)
        return tree_blocks(model->tree, model->mesh, to_light);
    for (ray probe = to_light;; probe.near = probe.far * past_hit, probe.far = to_light.far) {
        uint32_t hit = tree_nearest_hit(model->tree, model->mesh, &probe);
        if (hit == BURIN_NONE)
            return false;
        vec3 caster_point = vec3_step(point, probe.direction, probe.far);
        if (subject_casts_shadow(model, hit) &&
            !(face->is_curved && is_own_horizon(face, hit, point, caster_point)))
            return true;
    }
}

static burin_status find_cast_parts(caster *room, const lit_face *face, segment3 line,
                                    segment3_array *dark) {
    const double largest_slack = 0.25;
    const subject *model = room->model;
    sheet cutter;
    sight known = takes_shadows(face) ? sight_of(room->sights, line) : SIGHT_SEEN;
    if (known == SIGHT_HIDDEN)
        return ARRAY_PUSH(model->context, dark, line);
    if (known == SIGHT_SEEN || !sheet_through(model->light, line, &cutter))
        return BURIN_OK;
    cutter.surface = subject_normal(model, face->triangle);
    double tolerance = lesser(subject_tolerance(model, line.a), subject_tolerance(model, line.b));
    cover_reset(&room->covered, lesser(tolerance / vec3_distance(line.a, line.b), largest_slack));
    TRY(cast_cover(room, &cutter, tolerance, (face_filter){casts_nothing, face}));
    for (size_t i = 0; i < room->covered.intervals.count; i++)
        TRY(ARRAY_PUSH(model->context, dark,
                       segment3_part(line, room->covered.intervals.items[i])));
    return BURIN_OK;
}

burin_status find_dark_parts(caster *room, const lit_face *face, segment3 line, darkness rule,
                             segment3_array *dark) {
    burin_context *context = room->model->context;
    interval bright = {0, 1};
    if (!interval_keep_positive(&bright, lit_face_cosine(face, line.a) - rule.dimmest,
                                lit_face_cosine(face, line.b) - rule.dimmest))
        bright = (interval){1, 1};
    if (rule.with_shade && bright.from > 0)
        TRY(ARRAY_PUSH(context, dark, segment3_part(line, (interval){0, bright.from})));
    if (bright.from < bright.to)
        TRY(find_cast_parts(room, face, segment3_part(line, bright), dark));
    if (rule.with_shade && bright.to < 1)
        TRY(ARRAY_PUSH(context, dark, segment3_part(line, (interval){bright.to, 1})));
    return BURIN_OK;
}
