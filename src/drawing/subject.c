#include "drawing/subject.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/stats.h"
#include "scene/meshes/edges.h"

enum { GRAIN = 1 << 11, MOST_OBJECTS = (1 << 30) - 1 };

/* An exact drawing must stay within 0.02 units of the truth. Otherwise the grain also swallows the
 * cracks and near misses of careless models. */
static const double exact_grain = 0.002, forgiving_grain = 0.02;

/* Keeps a bend of just the crease angle, as a 12-sided hole has, from flickering with rounding. */
static const double crease_margin = 0.05;

static burin_status face_the_eye(void *argument, chunk part) {
    const double edge_on = 1e-10;
    subject *model = argument;
    uint32_t object = world_object(model->whole, (uint32_t)part.begin);
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++) {
        while (t >= model->whole->first_triangles[object + 1])
            object++;
        vec3 normal = vec3_unit(mesh_triangle_normal(model->mesh, t));
        vec3 toward = viewpoint_toward(model->seen.origin, mesh_corner_point(model->mesh, 3 * t));
        bool flipped = vec3_dot(normal, toward) < -edge_on * vec3_largest(vec3_abs(toward));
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

static bool faces_the_eye(const cut_plane *knife, const view *seen) {
    const double edge_on = 1e-9;
    return vec3_dot(vec3_unit(viewpoint_toward(seen->origin, knife->origin)), knife->normal) >
           edge_on;
}

burin_status subject_prepare(subject *model, const burin_camera *camera, const burin_light *light) {
    burin_context *context = model->context;
    TRY(view_from_camera(context, camera, model->scene, &model->seen));
    TRY(viewpoint_from_light(context, light, camera, &model->light));
    if (model->scene->cut && faces_the_eye(&model->scene->cut->plane, &model->seen))
        model->cut = model->scene->cut;
    model->has_ground = ground_rectangle(model->scene, &model->seen, model->light, model->ground);
    model->crease_cosine = cos(radians(lesser(model->options.crease + crease_margin, 180)));
    model->grain = model->options.exact ? exact_grain : forgiving_grain;

    const mesh_edges *edges;
    TRY(scene_get_world(context, model->scene, &model->whole));
    model->mesh = model->whole->mesh;
    TRY(mesh_get_edges(context, model->mesh, &edges));
    model->ring = edges->ring;
    model->is_paired = edges->is_paired;
    TRY(mesh_get_tree(context, model->mesh, &model->tree));
    vec3 farthest = vec3_max(vec3_abs(model->mesh->bounds.low), vec3_abs(model->mesh->bounds.high));
    model->coarsest_rounding = (float)(subject_rounding(model, farthest) * model->tree->scale);

    TRY(ALLOCATE(context, model->facets, model->mesh->triangle_count));
    stage timer = stage_begin(context, "normals");
    return stage_end(
        context, &timer,
        parallel_for(context, model->mesh->triangle_count, GRAIN, face_the_eye, model));
}

void subject_clear(subject *model) { memory_free(model->facets); }

/* Doubles have often been floats on the way, and a few digits may just mean round numbers; but
 * neither guess is trusted beyond a sliver of the model. */
double subject_rounding(const subject *model, vec3 point) {
    const double float_steps = 0x1p-22, double_steps = 0x1p-48;
    const double most_for_floats = 1e-6, most_for_digits = 2e-5;
    double magnitude = vec3_largest(vec3_abs(point)), size = 1 / model->tree->scale;
    double binary = float_steps * magnitude;
    if (!model->mesh->narrowed)
        binary = greater(lesser(binary, most_for_floats * size), double_steps * magnitude);
    return greater(binary, lesser(2 * model->mesh->precision, most_for_digits * size));
}

static double tolerance_beside(const subject *model, vec3 point, double swing) {
    const double past_swing = 1.25, most_picture_units = 0.1;
    return clamp(subject_rounding(model, point), past_swing * swing,
                 most_picture_units * subject_pitch(model, point));
}

double subject_tolerance(const subject *model, vec3 point) {
    return tolerance_beside(model, point, model->grain * subject_pitch(model, point));
}

double subject_eye_tolerance(const subject *model, const sheet *cutter) {
    return greater(tolerance_beside(model, cutter->line.a, cutter->swing_a),
                   tolerance_beside(model, cutter->line.b, cutter->swing_b));
}

bool subject_eye_sheet(const subject *model, segment3 line, sheet *made) {
    const view *seen = &model->seen;
    if (!sheet_through(seen->origin, line, made))
        return false;
    double length = vec3_distance(line.a, line.b);
    made->swing_a = lesser(model->grain * subject_pitch(model, line.a), length);
    made->swing_b = lesser(model->grain * subject_pitch(model, line.b), length);
    if (seen->origin.is_point) {
        made->clearance_a = view_depth(seen, line.a) / seen->near;
        made->clearance_b = view_depth(seen, line.b) / seen->near;
    }
    return true;
}
