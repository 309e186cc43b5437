#include "drawing/lighting/face_color.h"

static vec3 color_vector(burin_color color) {
    return vec3_scale((vec3){color.r, color.g, color.b}, 1.0 / 255);
}

/* sRGB is close enough to a power that products need no trip through linear light. */
static vec3 tint(vec3 color, vec3 by) {
    return (vec3){color.x * by.x, color.y * by.y, color.z * by.z};
}

static size_t texel_along(double place, int size, burin_wrap wrap) {
    if (wrap == BURIN_WRAP_REPEAT)
        place -= floor(place);
    else if (wrap == BURIN_WRAP_MIRROR)
        place = fabs(place - 2 * round(place / 2));
    return (size_t)clamp(place * size, 0, size - 1);
}

static vec3 texture_color(const burin_material *material, float (*uvs)[2], vec3 shares) {
    const burin_texture *texture = material->texture;
    double total = shares.x + shares.y + shares.z;
    double u = vec3_dot((vec3){uvs[0][0], uvs[1][0], uvs[2][0]}, shares) / total;
    double v = vec3_dot((vec3){uvs[0][1], uvs[1][1], uvs[2][1]}, shares) / total;
    size_t column = texel_along(u, texture->width, material->wrap_u);
    size_t row = texel_along(1 - v, texture->height, material->wrap_v);
    return color_vector(texture->pixels[row * (size_t)texture->width + column]);
}

static vec3 mean_color(const burin_color corners[3], vec3 shares) {
    vec3 sum = {0, 0, 0};
    for (int k = 0; k < 3; k++)
        sum = vec3_step(sum, color_vector(corners[k]), vec3_axis(shares, k));
    return vec3_scale(sum, 1 / (shares.x + shares.y + shares.z));
}

/* A triangle of the world, in its object's own mesh. */
typedef struct source_face {
    const burin_object *object;
    const burin_material *material; /* may be NULL */
    size_t first_corner;
    bool is_textured;
    burin_color given; /* to its object, in place of all else; or transparent */
} source_face;

static source_face source_of(const draw_model *model, uint32_t triangle) {
    uint32_t number = model_object(model, triangle);
    const burin_object *object = &model->scene->instances.items[number].object;
    uint32_t own = triangle - model->whole->first_triangles[number];
    const burin_material *material = mesh_material(object->mesh, own);
    return (source_face){object, material, 3 * (size_t)own,
                         material && material->texture && object->mesh->uvs,
                         model->scene->instances.items[number].color};
}

/* Its corners' colour times its texture's. */
static vec3 varying_color(source_face face, vec3 shares) {
    const burin_mesh *mesh = face.object->mesh;
    vec3 color =
        mesh->colors ? mean_color(mesh->colors + face.first_corner, shares) : (vec3){1, 1, 1};
    return face.is_textured
               ? tint(color, texture_color(face.material, mesh->uvs + face.first_corner, shares))
               : color;
}

/* Fewer colours let the triangles of a painted surface merge into regions. */
static vec3 posterize(vec3 color) {
    const double levels = 15;
    return vec3_scale(
        (vec3){round(color.x * levels), round(color.y * levels), round(color.z * levels)},
        1 / levels);
}

static burin_color opaque_color(vec3 color) {
    return (burin_color){byte_from_unit(color.x), byte_from_unit(color.y), byte_from_unit(color.z),
                         UINT8_MAX};
}

burin_color face_base_color(const draw_model *model, uint32_t triangle) {
    source_face face = source_of(model, triangle);
    if (face.given.a)
        return face.given;
    if (!face.material && !face.object->mesh->colors)
        return opaque_color(color_vector(model->options.color));
    vec3 paint = varying_color(face, (vec3){1, 1, 1});
    if (!model->options.exact)
        paint = posterize(paint);
    return opaque_color(face.material ? tint(paint, color_vector(face.material->color)) : paint);
}

bool face_color_varies(const draw_model *model, uint32_t triangle) {
    source_face face = source_of(model, triangle);
    return !face.given.a && (face.is_textured || face.object->mesh->colors);
}

/* The world lists a mirrored triangle's corners backward. */
static vec3 shares_at(const draw_model *model, uint32_t triangle, source_face face, vec3 point) {
    vec3 corners[3];
    model_corners(model, triangle, corners);
    vec3 shares = {vec3_length(triangle_normal(point, corners[1], corners[2])),
                   vec3_length(triangle_normal(point, corners[2], corners[0])),
                   vec3_length(triangle_normal(point, corners[0], corners[1]))};
    if (!(vec3_is_finite(shares) && vec3_largest(shares) > 0))
        return (vec3){1, 1, 1};
    return transform_determinant(&face.object->transform) < 0 ? (vec3){shares.z, shares.y, shares.x}
                                                              : shares;
}

vec3 face_color_at(const draw_model *model, uint32_t triangle, vec3 point) {
    source_face face = source_of(model, triangle);
    if (face.given.a)
        return color_vector(face.given);
    if (!face_color_varies(model, triangle))
        return color_vector(face.material ? face.material->color : model->options.color);
    vec3 paint = varying_color(face, shares_at(model, triangle, face, point));
    return face.material ? tint(paint, color_vector(face.material->color)) : paint;
}

/* Shade is lit by the sky, and so a little blue. */
burin_color shade_color(burin_color base, int band) {
    static const vec3 lights[SHADE_BANDS] = {
        {0.66, 0.68, 0.73}, {0.79, 0.80, 0.83}, {0.88, 0.88, 0.89}, {0.95, 0.95, 0.95}, {1, 1, 1}};
    return opaque_color(tint(color_vector(base), lights[band]));
}
