/* Roughness and emission, from the terms that formats give them in. */
#ifndef READ_FINISH_H
#define READ_FINISH_H

#include "base/vector.h"
#include "burin/mesh.h"

/* From 0 to 1, and `otherwise` for NaN. */
double share_or(double value, double otherwise);

/* From the exponent of a Blinn-Phong highlight. With no specular colour there is no highlight. */
double roughness_from_shininess(double exponent, vec3 specular);

/* What is brighter than white goes into the strength. */
void material_set_emission(burin_material *material, vec3 color, bool is_linear, double strength);

/* For a material that names a map of its emission. If that could not be had, nothing glows. */
void material_set_emission_map(burin_material *material, burin_texture *map);

bool material_glows(const burin_material *material);

#endif
