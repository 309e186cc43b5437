#include "read/finish.h"

#include "base/color.h"

/* Far past white for any colour that is not black. */
static const double STRONGEST = 1e6;

double share_or(double value, double otherwise) {
    return isnan(value) ? otherwise : clamp(value, 0, 1);
}

/* Walter and others, "Microfacet Models for Refraction through Rough Surfaces" (2007), match the
 * exponent to a width, which is the square of the roughness. */
double roughness_from_shininess(double exponent, vec3 specular) {
    return exponent > 0 && vec3_largest(specular) > 0 ? sqrt(sqrt(2 / (exponent + 2))) : 1;
}

static uint8_t emission_byte(double value, bool is_linear) {
    value = share_or(value, 0);
    return byte_from_unit(is_linear ? srgb_from_linear(value) : value);
}

void material_set_emission(burin_material *material, vec3 color, bool is_linear, double strength) {
    const double excess = vec3_largest(color) > 1 ? vec3_largest(color) : 1;
    material->emission = (burin_color){emission_byte(color.x / excess, is_linear),
                                       emission_byte(color.y / excess, is_linear),
                                       emission_byte(color.z / excess, is_linear), UINT8_MAX};
    material->emission_strength = strength > 0 ? lesser(strength * excess, STRONGEST) : 0;
}

void material_set_emission_map(burin_material *material, burin_texture *map) {
    material->emission_texture = map;
    if (!map)
        material->emission = burin_material_defaults().emission;
}

bool material_glows(const burin_material *material) {
    const burin_color color = material->emission;
    return (color.r || color.g || color.b) && material->emission_strength > 0;
}
