#include "drawing/lighting/smooth_normals.h"

#include "drawing/lighting/surface_kinds.h"

/* The apex of a huge triangle fan is judged by its nearer faces. */
enum { MOST_STEPS = 48 };

/* atan2 for a sine of 0 or more, to within 0.005, at a tenth of its cost. */
static double rough_angle(double sine, double cosine) {
    const double bend = 0.28;
    double small = lesser(sine, fabs(cosine)), large = greater(sine, fabs(cosine));
    double from_axis = small * large / (large * large + bend * small * small);
    double acute = sine > fabs(cosine) ? M_PI_2 - from_axis : from_axis;
    return cosine < 0 ? M_PI - acute : acute;
}

/* By angle, so that how a face was triangulated does not matter; and by width, so that a narrow
 * fillet does not tilt the wide face beside it. */
static double corner_weight(const burin_mesh *mesh, uint32_t corner) {
    vec3 apex = mesh_corner_point(mesh, corner);
    vec3 out = vec3_sub(mesh_corner_point(mesh, corner_next(corner)), apex);
    vec3 back = vec3_sub(mesh_corner_point(mesh, corner_previous(corner)), apex);
    vec3 across = vec3_sub(out, back);
    double area = vec3_length(vec3_cross(out, back));
    double longest =
        vec3_largest((vec3){vec3_dot(out, out), vec3_dot(back, back), vec3_dot(across, across)});
    return area > 0
               ? rough_angle(area / longest, vec3_dot(out, back) / longest) * area / sqrt(longest)
               : 0;
}

/* Adds the faces round `start`'s point, setting out across `edge`. True if it came full circle. */
static bool add_faces_around(const draw_model *model, uint32_t start, uint32_t edge, vec3 *sum) {
    const burin_mesh *mesh = model->mesh;
    double side = 1;
    for (int step = 0; step < MOST_STEPS; step++) {
        uint32_t twin = model_smooth_twin(model, edge);
        if (twin == BURIN_NONE || !share_a_surface(model, start / 3, twin / 3))
            return false;
        uint32_t corner = mesh->corners[twin] == mesh->corners[start] ? twin : corner_next(twin);
        if (corner == start)
            return true;
        side = model_folds(model, edge, twin) ? -side : side;
        *sum = vec3_step(*sum, model_normal(model, corner / 3), side * corner_weight(mesh, corner));
        edge = corner == twin ? corner_previous(corner) : corner;
    }
    return false;
}

/* `is_whole` tells that every face round the point would give the same, up to its side. */
static vec3 find_normal(const draw_model *model, uint32_t corner, bool *is_whole) {
    *is_whole = false;
    if (shaded_surface(model, corner / 3)) {
        vec3 known = surfaces_normal(model->surfaces, corner);
        if (vec3_dot(known, known) > 0)
            return vec3_scale(known, model->facets[corner / 3].flipped ? -1 : 1);
    }
    vec3 sum = vec3_scale(model_normal(model, corner / 3), corner_weight(model->mesh, corner));
    *is_whole = add_faces_around(model, corner, corner, &sum);
    if (!*is_whole)
        add_faces_around(model, corner, corner_previous(corner), &sum);
    return vec3_unit(sum);
}

vec3 smooth_normal(const draw_model *model, uint32_t corner) {
    bool is_whole;
    return find_normal(model, corner, &is_whole);
}

/* A face that is far from the kept normal may be of another sheet through the same point. */
vec3 smooth_normal_cached(const draw_model *model, uint32_t corner, normal_cache *cache) {
    const double least_cosine = 0.8;
    uint32_t point = model->mesh->corners[corner];
    kept_normal *kept = &cache->normals[point % KEPT_NORMALS];
    double cosine = vec3_dot(kept->normal, model_normal(model, corner / 3));
    if (kept->point == point && fabs(cosine) > least_cosine)
        return vec3_scale(kept->normal, copysign(1, cosine));
    bool is_whole;
    vec3 normal = find_normal(model, corner, &is_whole);
    if (is_whole)
        *kept = (kept_normal){point, normal};
    return normal;
}
