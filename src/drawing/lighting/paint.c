#include "drawing/lighting/paint.h"

#include "base/context.h"
#include "drawing/lighting/face_color.h"

enum { MOST_PROBES = 4096, MOST_STEPS = 4096, PAINT_LEVELS = 8 };

/* A pure red or blue has little luma, but nobody would draw it as black. */
static double lightness(vec3 color) {
    const double vivid_share = 0.7;
    return greater(vec3_dot(color, (vec3){0.3, 0.59, 0.11}), vivid_share * vec3_largest(color));
}

/* Shares of the lightest colour. */
static const double palest_paint = 0.75, darkest_paint = 0.1;

static double lightness_of_face(const draw_model *model, uint32_t triangle) {
    vec3 corners[3];
    model_corners(model, triangle, corners);
    vec3 centre = vec3_mix(vec3_mix(corners[0], corners[1], 0.5), corners[2], 1.0 / 3);
    return lightness(face_color_at(model, triangle, centre));
}

static bool has_colors(const burin_scene *scene) {
    for (size_t i = 0; i < scene->instances.count; i++) {
        const burin_mesh *mesh = scene->instances.items[i].object.mesh;
        if (scene->instances.items[i].color.a ||
            (mesh && (mesh->colors || mesh->material_count > 0)))
            return true;
    }
    return false;
}

/* The lightest colour is the one that a tenth of the surface reaches, so that a white label does
 * not turn the rest of a dark model to ink. */
paint_scale measure_paint(const draw_model *model) {
    enum { LEVELS = 64 };
    const double light_share = 0.1;
    double areas[LEVELS + 1] = {0}, total = 0;
    uint32_t count =
        model->options.exact || !has_colors(model->scene) ? 0 : model->mesh->triangle_count;
    for (uint64_t t = 0; t < count; t += count / MOST_PROBES + 1) {
        double area = vec3_length(mesh_triangle_normal(model->mesh, (uint32_t)t));
        areas[(int)clamp(lightness_of_face(model, (uint32_t)t) * LEVELS, 0, LEVELS)] += area;
        total += area;
    }
    int level = LEVELS;
    for (double lighter = areas[level]; level > 0 && !(lighter > light_share * total);)
        lighter += areas[--level];
    return (paint_scale){model, (double)level / LEVELS};
}

double paint_darkness(const paint_scale *scale, uint32_t triangle, vec3 point) {
    if (scale->lightest == 0 || triangle == GROUND || model_is_cap(scale->model, triangle))
        return 0;
    double share = lightness(face_color_at(scale->model, triangle, point)) / scale->lightest;
    return clamp((palest_paint - share) / (palest_paint - darkest_paint), 0, 1);
}

static double rounded_paint(const paint_scale *scale, const lit_face *face, segment3 line,
                            double share) {
    vec3 point = vec3_mix(line.a, line.b, share);
    return round(PAINT_LEVELS * paint_darkness(scale, face->triangle, point)) / PAINT_LEVELS;
}

/* A texture is read once to a picture unit. */
static int paint_steps(const paint_scale *scale, const lit_face *face, segment3 line) {
    const view *seen = &scale->model->seen;
    if (scale->lightest == 0 || face->triangle == GROUND ||
        !face_color_varies(scale->model, face->triangle))
        return 1;
    return (int)clamp(vec2_distance(view_project(seen, line.a), view_project(seen, line.b)), 1,
                      MOST_STEPS);
}

burin_status find_painted_dark_parts(cast_scratch *scratch, const paint_scale *scale,
                                     const lit_face *face, segment3 line, darkness rule,
                                     segment3_array *dark) {
    int steps = paint_steps(scale, face, line);
    for (int first = 0, end = 1; first < steps; first = end++) {
        double paint = rounded_paint(scale, face, line, (first + 0.5) / steps);
        while (end < steps && rounded_paint(scale, face, line, (end + 0.5) / steps) == paint)
            end++;
        darkness painted = rule;
        painted.threshold = paint < 1 ? (rule.threshold + DEEPEST_PAINT * paint) / (1 - paint) : 2;
        segment3 part = segment3_part(line, (interval){(double)first / steps, (double)end / steps});
        TRY(find_dark_parts(scratch, face, part, painted, dark));
    }
    return BURIN_OK;
}
