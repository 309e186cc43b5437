#include "drawing/casting/model.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/stats.h"
#include "scene/meshes/edges.h"

enum { GRAIN = 1 << 11, BATCH = 32, MOST_OBJECTS = (1 << OBJECT_BITS) - 1 };

bool model_is_solid(const draw_model *model, uint32_t object) {
    const burin_mesh *mesh = model->scene->instances.items[object].object.mesh;
    return mesh_original(mesh)->given_surfaces != NULL;
}

static bool goes_by_surface(const draw_model *model, uint32_t object) {
    return !model->options.by_angle || model_is_solid(model, object);
}

static bool needs_surfaces(const draw_model *model) {
    const burin_draw_options *options = &model->options;
    bool is_needed = options->arcs || options->detail > 0 ||
                     options->tangents == BURIN_TANGENTS_AUTO ||
                     options->tangents == BURIN_TANGENTS_ALL;
    for (uint32_t object = 0; object < model->whole->object_count && !is_needed; object++)
        is_needed = goes_by_surface(model, object);
    return is_needed;
}

static void face_triangle(draw_model *model, uint32_t t, vec3 normal, uint32_t object,
                          bool by_surface) {
    vec3 toward = viewpoint_toward(model->seen.origin, mesh_corner_point(model->mesh, 3 * t));
    double facing = vec3_dot(normal, toward);
    double square = facing * facing, reach = vec3_dot(toward, toward);
    bool flipped = facing < -BACK_FACING_COSINE * vec3_largest(vec3_abs(toward));
    normal = vec3_scale(normal, 1 - 2 * flipped);
    const burin_material *material =
        mesh_material(model->scene->instances.items[object].object.mesh,
                      t - model->whole->first_triangles[object]);
    bool is_translucent = material && material->alpha == BURIN_ALPHA_BLEND;
    model->facets[t] = (facet){{(float)normal.x, (float)normal.y, (float)normal.z},
                               object & MOST_OBJECTS,
                               by_surface,
                               square < STRIP_COSINE * STRIP_COSINE * reach,
                               square < GRAZING_COSINE * GRAZING_COSINE * reach,
                               is_translucent,
                               flipped};
    if (is_translucent && !model->is_translucent)
        model->is_translucent = true;
}

/* Normals are found a batch ahead of their use, so that the waits for their roots overlap. */
static burin_status face_the_eye(void *argument, chunk part) {
    draw_model *model = argument;
    uint32_t object = world_object(model->whole, (uint32_t)part.begin);
    bool by_surface = goes_by_surface(model, object);
    for (uint32_t first = (uint32_t)part.begin; first < part.end; first += BATCH) {
        const uint32_t end = first + BATCH < part.end ? first + BATCH : (uint32_t)part.end;
        vec3 normals[BATCH];
        for (uint32_t t = first; t < end; t++)
            normals[t - first] = vec3_unit(mesh_triangle_normal(model->mesh, t));
        for (uint32_t t = first; t < end; t++) {
            if (t + BATCH < part.end)
                mesh_fetch_points(model->mesh, t + BATCH);
            while (t >= model->whole->first_triangles[object + 1])
                by_surface = goes_by_surface(model, ++object);
            face_triangle(model, t, normals[t - first], object, by_surface);
        }
    }
    return BURIN_OK;
}

static bool faces_the_eye(const cut_plane *section, const view *seen) {
    return vec3_dot(vec3_unit(viewpoint_toward(seen->origin, section->origin)), section->normal) >
           EDGE_ON_COSINE;
}

static void set_ground_slack(draw_model *model) {
    if (!model->sees_ground)
        return;
    box bounds = scene_bounds(model->scene);
    model->ground_slack = greater(model_contact_distance(model, box_centre(bounds)),
                                  model_rounding(model, bounds.low));
    model->ground_hides = plane_at(model->ground_level, bounds.low) < -model->ground_slack;
}

bool model_clip_to_ground(const draw_model *model, segment3 *line) {
    interval above = {0, 1};
    if (!model->ground_hides)
        return true;
    if (!interval_keep_positive(&above,
                                plane_at(model->ground_level, line->a) + model->ground_slack,
                                plane_at(model->ground_level, line->b) + model->ground_slack))
        return false;
    if (above.from > 0 || above.to < 1)
        *line = segment3_part(*line, above);
    return true;
}

burin_status model_aim(draw_model *model, const burin_camera *camera, const burin_light *light) {
    burin_context *context = model->context;
    TRY(view_from_camera(context, camera, model->scene, &model->seen));
    TRY(viewpoint_from_light(context, light, camera, &model->light));
    if (model->scene->cut && faces_the_eye(&model->scene->cut->plane, &model->seen))
        model->cut = model->scene->cut;
    model->has_ground = ground_rectangle(model->scene, &model->seen, model->light, model->ground);
    model->sees_ground = ground_is_seen(model->scene, &model->seen);
    if (model->sees_ground)
        model->ground_level = (plane){scene_up_axis(model->scene), -ground_height(model->scene)};
    model->crease_cosine = cos(radians(lesser(model->options.crease + CREASE_MARGIN, 180)));
    model->tolerance = model->options.exact ? EXACT_TOLERANCE : DEFAULT_TOLERANCE;
    return BURIN_OK;
}

burin_status model_load(draw_model *model) {
    burin_context *context = model->context;
    const mesh_edges *edges;
    TRY(scene_get_world(context, model->scene, &model->whole));
    if (model->whole->object_count > MOST_OBJECTS)
        return FAIL(context, BURIN_ERROR_LIMIT, "a drawing cannot have over %d objects",
                    MOST_OBJECTS);
    model->mesh = model->whole->mesh;
    TRY(mesh_get_edges(context, model->mesh, &edges));
    model->ring = edges->ring;
    model->is_paired = edges->is_paired;
    static const mesh_surfaces none = {0};
    model->surfaces = &none;
    if (needs_surfaces(model))
        TRY(scene_get_surfaces(context, model->scene, &model->surfaces));
    TRY(mesh_get_tree(context, model->mesh, &model->tree));
    model->eye_tree = model->light_tree = model->tree;
    vec3 farthest = vec3_max(vec3_abs(model->mesh->bounds.low), vec3_abs(model->mesh->bounds.high));
    model->coarsest_rounding = (float)(model_rounding(model, farthest) * model->tree->scale);
    set_ground_slack(model);

    TRY(ALLOCATE(context, model->facets, model->mesh->triangle_count));
    stage timer = stage_begin(context, "normals");
    return stage_end(
        context, &timer,
        parallel_for(context, model->mesh->triangle_count, GRAIN, face_the_eye, model));
}

burin_status model_prepare(draw_model *model, const burin_camera *camera,
                           const burin_light *light) {
    TRY(model_aim(model, camera, light));
    return model_load(model);
}

void model_clear(draw_model *model) { memory_free(model->facets); }

/* The world lists a mirrored triangle's corners backward, which swaps its first two edges. */
line_source model_line_source(const draw_model *model, uint32_t corner, line_kind kind) {
    uint32_t object = model_object(model, corner / 3);
    uint32_t own = corner - 3 * model->whole->first_triangles[object];
    if (own % 3 < 2 &&
        transform_determinant(&model->scene->instances.items[object].object.transform) < 0)
        own = own % 3 == 0 ? own + 1 : own - 1;
    bool is_edge = kind != LINE_INTERSECTION && kind != LINE_FILLET;
    const uint32_t *curves = model->surfaces->edge_curves;
    return (line_source){object, own, is_edge && curves ? curves[corner] : BURIN_NONE,
                         .kind = (uint8_t)kind};
}

bool model_is_needle(const draw_model *model, uint32_t triangle) {
    vec3 at[3];
    model_corners(model, triangle, at);
    double longest = vec3_largest((vec3){vec3_distance(at[0], at[1]), vec3_distance(at[1], at[2]),
                                         vec3_distance(at[2], at[0])});
    double widest = lesser(NEEDLE_WIDTH * model_pixel_size(model, at[0]), NEEDLE_SHARE * longest);
    return vec3_length(triangle_normal(at[0], at[1], at[2])) <= widest * longest;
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
