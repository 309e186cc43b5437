#include "drawing/form/sampled_faces.h"

#include "base/context.h"
#include "drawing/lighting/smooth_normals.h"

enum { KEPT_FACES = 256 };

typedef struct sampled_face {
    vec3 corner, edges[2];
    vec3 shares[3]; /* of each corner, but for a factor, from a place's column, row and 1 */
    quad normals[3];
    float size;
    bool is_facet;
} sampled_face;

struct face_cache {
    const draw_model *model;
    picture_grid grid;
    uint32_t triangles[KEPT_FACES];
    sampled_face faces[KEPT_FACES];
    normal_cache normals;
};

burin_status face_cache_create(const draw_model *model, picture_grid grid, face_cache **faces) {
    TRY(ALLOCATE(model->context, *faces, 1));
    (*faces)->model = model;
    (*faces)->grid = grid;
    memset((*faces)->triangles, 0xff, sizeof(*faces)->triangles);
    memset(&(*faces)->normals, 0, sizeof(*faces)->normals);
    return BURIN_OK;
}

/* Homogeneous, so that a corner may be behind the eye. */
static vec3 place_in_grid(const face_cache *faces, vec3 point) {
    const view *seen = &faces->model->seen;
    const picture_grid *grid = &faces->grid;
    vec3 offset = vec3_sub(point, seen->eye);
    double w = seen->origin.is_point ? vec3_dot(seen->forward, offset) : 1;
    return (vec3){plane_at(seen->x, offset) - grid->origin.x * w,
                  plane_at(seen->y, offset) - grid->origin.y * w, grid->cell * w};
}

static void measure_face(face_cache *faces, uint32_t triangle, sampled_face *face) {
    const draw_model *model = faces->model;
    vec3 corners[3], places[3];
    model_corners(model, triangle, corners);
    face->corner = corners[0];
    vec3 one = face->edges[0] = vec3_sub(corners[1], corners[0]);
    vec3 other = face->edges[1] = vec3_sub(corners[2], corners[0]);
    double cell = faces->grid.cell * model_pixel_size(model, corners[0]);
    face->size = (float)(sqrt(vec3_length(vec3_cross(one, other))) / cell);
    face->is_facet = greater(vec3_dot(one, one), vec3_dot(other, other)) >
                     VISIBLE_FACET * VISIBLE_FACET * cell * cell;
    for (int k = 0; k < 3; k++)
        places[k] = place_in_grid(faces, corners[k]);
    for (int k = 0; k < 3; k++)
        face->shares[k] = vec3_cross(places[(k + 1) % 3], places[(k + 2) % 3]);
    face->normals[0] = quad_from_vec3(model_normal(model, triangle));
    for (uint32_t k = 0; k < 3 && face->is_facet; k++)
        face->normals[k] =
            quad_from_vec3(smooth_normal_cached(model, 3 * triangle + k, &faces->normals));
}

/* Kept inside the face, against rounding. */
static vec3 corner_shares(const sampled_face *face, const sample *own) {
    vec3 place = {own->column, own->row, 1};
    vec3 found = {vec3_dot(face->shares[0], place), vec3_dot(face->shares[1], place),
                  vec3_dot(face->shares[2], place)};
    found = vec3_max(vec3_scale(found, copysign(1, found.x + found.y + found.z)), (vec3){0, 0, 0});
    double sum = found.x + found.y + found.z;
    return sum > 0 && sum < INFINITY ? vec3_scale(found, 1 / sum) : (vec3){1, 0, 0};
}

quad place_on_face(face_cache *faces, sample *own) {
    sampled_face *face = &faces->faces[own->triangle % KEPT_FACES];
    if (faces->triangles[own->triangle % KEPT_FACES] != own->triangle)
        measure_face(faces, own->triangle, face);
    faces->triangles[own->triangle % KEPT_FACES] = own->triangle;
    vec3 shares = corner_shares(face, own);
    own->point =
        vec3_step(vec3_step(face->corner, face->edges[0], shares.y), face->edges[1], shares.z);
    own->face_size = face->size;
    if (!face->is_facet)
        return face->normals[0];
    quad normal = face->normals[0] * (float)shares.x + face->normals[1] * (float)shares.y +
                  face->normals[2] * (float)shares.z;
    quad squares = normal * normal;
    float length = sqrtf(squares[0] + squares[1] + squares[2]);
    return length > 0 ? normal / length : normal;
}
