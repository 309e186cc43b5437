#include "drawing/casting/model.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/stats.h"
#include "scene/meshes/edges.h"

enum { GRAIN = 1 << 11, MOST_OBJECTS = (1 << 30) - 1 };

static burin_status face_the_eye(void *argument, chunk part) {
    draw_model *model = argument;
    uint32_t object = world_object(model->whole, (uint32_t)part.begin);
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++) {
        while (t >= model->whole->first_triangles[object + 1])
            object++;
        vec3 normal = vec3_unit(mesh_triangle_normal(model->mesh, t));
        vec3 toward = viewpoint_toward(model->seen.origin, mesh_corner_point(model->mesh, 3 * t));
        bool flipped =
            vec3_dot(normal, toward) < -BACK_FACING_COSINE * vec3_largest(vec3_abs(toward));
        normal = vec3_scale(normal, flipped ? -1 : 1);
        const burin_material *material =
            mesh_material(model->scene->instances.items[object].object.mesh,
                          t - model->whole->first_triangles[object]);
        bool is_translucent = material && material->alpha == BURIN_ALPHA_BLEND;
        model->facets[t] = (facet){{(float)normal.x, (float)normal.y, (float)normal.z},
                                   object & MOST_OBJECTS,
                                   is_translucent,
                                   flipped};
        if (is_translucent && !model->is_translucent)
            model->is_translucent = true;
    }
    return BURIN_OK;
}

static bool faces_the_eye(const cut_plane *section, const view *seen) {
    return vec3_dot(vec3_unit(viewpoint_toward(seen->origin, section->origin)), section->normal) >
           EDGE_ON_COSINE;
}

burin_status model_prepare(draw_model *model, const burin_camera *camera,
                           const burin_light *light) {
    burin_context *context = model->context;
    TRY(view_from_camera(context, camera, model->scene, &model->seen));
    TRY(viewpoint_from_light(context, light, camera, &model->light));
    if (model->scene->cut && faces_the_eye(&model->scene->cut->plane, &model->seen))
        model->cut = model->scene->cut;
    model->has_ground = ground_rectangle(model->scene, &model->seen, model->light, model->ground);
    model->crease_cosine = cos(radians(lesser(model->options.crease + CREASE_MARGIN, 180)));
    model->tolerance = model->options.exact ? EXACT_TOLERANCE : DEFAULT_TOLERANCE;

    const mesh_edges *edges;
    TRY(scene_get_world(context, model->scene, &model->whole));
    model->mesh = model->whole->mesh;
    TRY(mesh_get_edges(context, model->mesh, &edges));
    model->ring = edges->ring;
    model->is_paired = edges->is_paired;
    TRY(mesh_get_tree(context, model->mesh, &model->tree));
    vec3 farthest = vec3_max(vec3_abs(model->mesh->bounds.low), vec3_abs(model->mesh->bounds.high));
    model->coarsest_rounding = (float)(model_rounding(model, farthest) * model->tree->scale);

    TRY(ALLOCATE(context, model->facets, model->mesh->triangle_count));
    stage timer = stage_begin(context, "normals");
    return stage_end(
        context, &timer,
        parallel_for(context, model->mesh->triangle_count, GRAIN, face_the_eye, model));
}

void model_clear(draw_model *model) { memory_free(model->facets); }

/* The world lists a mirrored triangle's corners backward, which swaps its first two edges. */
line_source model_line_source(const draw_model *model, uint32_t corner, line_kind kind) {
    uint32_t object = model_object(model, corner / 3);
    uint32_t own = corner - 3 * model->whole->first_triangles[object];
    if (own % 3 < 2 &&
        transform_determinant(&model->scene->instances.items[object].object.transform) < 0)
        own = own % 3 == 0 ? own + 1 : own - 1;
    return (line_source){object, own, .kind = (uint8_t)kind};
}

double model_rounding(const draw_model *model, vec3 point) {
    double magnitude = vec3_largest(vec3_abs(point)), size = 1 / model->tree->scale;
    double binary = FLOAT_ROUNDING * magnitude;
    if (!model->mesh->narrowed)
        binary = greater(lesser(binary, MOST_GUESSED_FLOAT_ROUNDING * size),
                         DOUBLE_ROUNDING * magnitude);
    return greater(binary, lesser(2 * model->mesh->precision, MOST_DECIMAL_ROUNDING * size));
}

static double contact_distance_beside(const draw_model *model, vec3 point, double offset) {
    return clamp(model_rounding(model, point), CONTACT_TOLERANCES * offset,
                 LARGEST_CONTACT * model_pixel_size(model, point));
}

double model_contact_distance(const draw_model *model, vec3 point) {
    return contact_distance_beside(model, point, model->tolerance * model_pixel_size(model, point));
}

double model_fan_contact_distance(const draw_model *model, const ray_fan *fan) {
    return greater(contact_distance_beside(model, fan->line.a, fan->offset_a),
                   contact_distance_beside(model, fan->line.b, fan->offset_b));
}

bool model_eye_fan(const draw_model *model, segment3 line, ray_fan *made) {
    const view *seen = &model->seen;
    if (!fan_through(seen->origin, line, made))
        return false;
    double length = vec3_distance(line.a, line.b);
    made->offset_a = lesser(model->tolerance * model_pixel_size(model, line.a), length);
    made->offset_b = lesser(model->tolerance * model_pixel_size(model, line.b), length);
    if (seen->origin.is_point) {
        made->clearance_a = view_depth(seen, line.a) / seen->near;
        made->clearance_b = view_depth(seen, line.b) / seen->near;
    }
    return true;
}
