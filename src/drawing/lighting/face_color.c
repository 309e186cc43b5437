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

static vec3 texture_color(const burin_material *material, float (*uvs)[2]) {
    const burin_texture *texture = material->texture;
    double u = ((double)uvs[0][0] + uvs[1][0] + uvs[2][0]) / 3;
    double v = ((double)uvs[0][1] + uvs[1][1] + uvs[2][1]) / 3;
    size_t column = texel_along(u, texture->width, material->wrap_u);
    size_t row = texel_along(1 - v, texture->height, material->wrap_v);
    return color_vector(texture->pixels[row * (size_t)texture->width + column]);
}

static vec3 mean_color(const burin_color corners[3]) {
    vec3 sum = vec3_add(color_vector(corners[0]), color_vector(corners[1]));
    return vec3_scale(vec3_add(sum, color_vector(corners[2])), 1.0 / 3);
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
    uint32_t object = model_object(model, triangle);
    const scene_instance *placed = &model->scene->instances.items[object];
    if (placed->color.a)
        return placed->color;
    const burin_mesh *mesh = placed->object.mesh;
    size_t own = triangle - model->whole->first_triangles[object];
    const burin_material *material = mesh_material(mesh, (uint32_t)own);
    if (!material && !mesh->colors)
        return opaque_color(color_vector(model->options.color));

    vec3 paint = mesh->colors ? mean_color(mesh->colors + 3 * own) : (vec3){1, 1, 1};
    if (material && material->texture && mesh->uvs)
        paint = tint(paint, texture_color(material, mesh->uvs + 3 * own));
    if (!model->options.exact)
        paint = posterize(paint);
    return opaque_color(material ? tint(paint, color_vector(material->color)) : paint);
}

/* Shade is lit by the sky, and so a little blue. */
burin_color shade_color(burin_color base, int band) {
    static const vec3 lights[SHADE_BANDS] = {
        {0.66, 0.68, 0.73}, {0.79, 0.80, 0.83}, {0.88, 0.88, 0.89}, {0.95, 0.95, 0.95}, {1, 1, 1}};
    return opaque_color(tint(color_vector(base), lights[band]));
}
