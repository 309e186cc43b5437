/* The alpha test, for the eye and the light alike. */
#include "pixels/kernels/texels.h"

ints mask_is_solid(const clustered_mesh *shape, uint32_t triangle, const floats weights[3]) {
    const pixel_material *material = triangle_material(shape, triangle);
    const mipmap *texture = material->textures[TEXTURE_COLOR];
    const burin_mesh *mesh = shape->mesh;
    floats scale = all(1) / (weights[0] + weights[1] + weights[2]);
    floats u = all(0), v = all(0), own = all(0), alpha = all(material->color[3]);
    for (uint32_t k = 0, corner = 3 * triangle; k < 3; k++, corner++) {
        floats weight = weights[k] * scale;
        if (texture) {
            u += weight * all(mesh->uvs[corner][0]);
            v += weight * all(mesh->uvs[corner][1]);
        }
        if (material->has_corner_colors)
            own += weight * all((float)mesh->colors[corner].a / 255);
    }
    if (texture) {
        texel_tap tap;
        address_tap(&tap, material, texture->levels, wrapped_place(material, u, v));
        alpha *= colors_from_bits(read_tap(&tap)).alpha / all(255);
    }
    if (material->has_corner_colors)
        alpha *= own;
    return at_least(alpha, all(material->cutoff - ALPHA_ROUNDING));
}
