#include "drawing/regions/borders.h"

#include "base/collect.h"
#include "base/context.h"
#include "drawing/lighting/face_color.h"

enum { LEAST_GRAIN = 16, GRAIN = 512 };

typedef struct border_finder {
    const draw_model *model;
    cast_scratch light_scratch, eye_scratch;
    segment2_array *found;
    segment3_array visible;
} border_finder;

typedef struct border_job {
    const draw_model *model;
    burin_status (*visit)(border_finder *finder, uint32_t triangle);
} border_job;

static burin_status add_border(border_finder *finder, segment3 line) {
    TRY(find_visible_parts(&finder->eye_scratch, line, (vec3){0, 0, 0}, &finder->visible));
    return add_projected(finder->model->context, &finder->model->seen, &finder->visible,
                         (segment2){0}, finder->found);
}

static double light_cosine(const draw_model *model, uint32_t triangle, vec3 point) {
    return vec3_dot(model_normal(model, triangle),
                    vec3_unit(viewpoint_toward(model->light, point)));
}

/* -1, 0 or 1. */
static int light_side(const draw_model *model, uint32_t triangle, vec3 point) {
    double cosine = light_cosine(model, triangle, point);
    return (cosine > EDGE_OF_SHADE) - (cosine < -EDGE_OF_SHADE);
}

/* A border, a junction, the rim of a translucent face, or a fold as the light sees it. */
static bool outlines_light(const draw_model *model, uint32_t corner) {
    uint32_t twin = model->ring[corner];
    if (twin == corner || model->ring[twin] != corner ||
        model_casts_shadow(model, corner / 3) != model_casts_shadow(model, twin / 3))
        return true;
    vec3 point = mesh_corner_point(model->mesh, corner);
    int turn = model_folds(model, corner, twin) ? -1 : 1;
    return light_side(model, corner / 3, point) != turn * light_side(model, twin / 3, point);
}

/* Whether the light passes the edge on this side of its fan, clear of the edge's own faces. */
static bool is_open_side(const draw_model *model, const ray_fan *fan, uint32_t first,
                         double offset_sign) {
    uint32_t corner = first;
    do {
        vec3 opposite = mesh_corner_point(model->mesh, corner_previous(corner));
        if (model_casts_shadow(model, corner / 3) &&
            offset_sign * vec3_dot(fan->side, vec3_sub(opposite, fan->line.a)) >
                fan->offset_a + fan->offset_b)
            return false;
        corner = model->ring[corner];
    } while (corner != first);
    return true;
}

/* Whether the side that the eye sees is dark all over. `beyond` lies toward the light from it. */
static bool is_in_shade(const draw_model *model, uint32_t triangle, vec3 beyond) {
    if (triangle == GROUND || light_side(model, triangle, beyond) > 0)
        return false;
    lit_face face = light_face(model, triangle);
    return greater(greater(face.cosines[0], face.cosines[1]), face.cosines[2]) <= EDGE_OF_SHADE;
}

static burin_status add_cast_border(border_finder *finder, const ray_fan *fan,
                                    const span_array *receivers) {
    for (size_t i = 0; i < receivers->count; i++) {
        const span *receiver = &receivers->items[i];
        if ((receiver->from_height < 0 || receiver->to_height < 0) &&
            !is_in_shade(finder->model, receiver->triangle, fan->line.a))
            TRY(add_border(finder, span_in_space(fan, receiver)));
    }
    return BURIN_OK;
}

static burin_status add_light_outline(border_finder *finder, uint32_t corner) {
    const draw_model *model = finder->model;
    segment3 edge = model_edge(model, corner);
    TRY(add_border(finder, edge));
    ray_fan fan;
    if (!model->options.shadows || !fan_through(model->light, edge, &fan))
        return BURIN_OK;
    double length = vec3_distance(edge.a, edge.b);
    fan.offset_a = LIGHT_OFFSET_TOLERANCES * lesser(model_contact_distance(model, edge.a), length);
    fan.offset_b = LIGHT_OFFSET_TOLERANCES * lesser(model_contact_distance(model, edge.b), length);
    for (int offset_sign = -1; offset_sign <= 1; offset_sign += 2)
        if (is_open_side(model, &fan, corner, offset_sign)) {
            TRY(cast_envelope_beyond(&finder->light_scratch, &fan, offset_sign));
            TRY(add_cast_border(finder, &fan, &finder->light_scratch.spans));
            TRY(add_cast_border(finder, &fan, &finder->light_scratch.translucent));
        }
    return BURIN_OK;
}

static burin_status visit_for_shadow(border_finder *finder, uint32_t triangle) {
    const double far_from_shade = 0.7; /* no smooth normal leans so far from its face's */
    const draw_model *model = finder->model;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
        if (model->ring[corner] <= corner && outlines_light(model, corner))
            TRY(add_light_outline(finder, corner));
    if (model->options.exact ||
        fabs(light_cosine(model, triangle, mesh_corner_point(model->mesh, 3 * triangle))) >
            far_from_shade)
        return BURIN_OK;
    lit_face face = light_face(model, triangle);
    segment3 line;
    return lit_face_contour(&face, EDGE_OF_SHADE, &line) ? add_border(finder, line) : BURIN_OK;
}

static bool has_band(const lit_face *face, int band) {
    return shade_band(face->cosines[0]) == band && shade_band(face->cosines[1]) == band &&
           shade_band(face->cosines[2]) == band;
}

/* Smooth shading passes a gentle edge inside one surface unbroken, and a plain crease is a line
 * already. */
static bool may_change_color(const lit_face *face, uint32_t corner) {
    const draw_model *model = face->model;
    uint32_t twin = model_smooth_twin(model, corner);
    if (twin == BURIN_NONE)
        return model->options.merge_flush || model->ring[corner] == corner ||
               model->ring[model->ring[corner]] != corner;
    if (model_path_object(model, face->triangle) != model_path_object(model, twin / 3) ||
        !color_equal(face_base_color(model, face->triangle), face_base_color(model, twin / 3)))
        return true;
    if (!model->options.exact &&
        model_surface(model, face->triangle) == model_surface(model, twin / 3))
        return false;
    lit_face other = light_face(model, twin / 3);
    int band = shade_band(face->cosines[0]);
    return !has_band(face, band) || !has_band(&other, band);
}

static burin_status visit_for_color(border_finder *finder, uint32_t triangle) {
    const draw_model *model = finder->model;
    lit_face face = light_face(model, triangle);
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
        if (model->ring[corner] <= corner && may_change_color(&face, corner))
            TRY(add_border(finder, model_edge(model, corner)));
    for (int band = 1; band < SHADE_BANDS; band++) {
        segment3 line;
        if (lit_face_contour(&face, shade_band_start(band), &line))
            TRY(add_border(finder, line));
    }
    return BURIN_OK;
}

static burin_status visit_chunk(void *argument, chunk part, void *found) {
    const border_job *job = argument;
    border_finder finder = {job->model, {.model = job->model}, {.model = job->model}, found, {0}};
    burin_status status = BURIN_OK;
    for (uint32_t t = (uint32_t)part.begin; t < part.end && status == BURIN_OK; t++)
        if (model_has_triangle(job->model, t))
            status = job->visit(&finder, t);
    cast_scratch_clear(&finder.light_scratch);
    cast_scratch_clear(&finder.eye_scratch);
    ARRAY_FREE(&finder.visible);
    return status;
}

static burin_status find_borders(border_job job, segment2_array *found) {
    size_t count = job.model->mesh->triangle_count;
    return COLLECT(job.model->context, count, grain_to_share(count, LEAST_GRAIN, GRAIN),
                   visit_chunk, &job, found);
}

burin_status find_shadow_borders(const draw_model *model, segment2_array *found) {
    return find_borders((border_job){model, visit_for_shadow}, found);
}

burin_status find_color_borders(const draw_model *model, segment2_array *found) {
    return find_borders((border_job){model, visit_for_color}, found);
}
