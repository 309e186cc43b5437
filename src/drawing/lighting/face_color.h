/* The flat colours of a drawing: one for each triangle, shaded in a few bands. */
#ifndef DRAWING_LIGHTING_FACE_COLOR_H
#define DRAWING_LIGHTING_FACE_COLOR_H

#include "base/color.h"
#include "drawing/lighting/lighting.h"

/* Band 0 is shade. */
enum { SHADE_BANDS = 5 };

/* The light's cosine above which a band starts. No common slope lies just on one. */
static inline double shade_band_start(int band) {
    const double width = 0.2713;
    return EDGE_OF_SHADE + (band - 1) * width;
}

static inline int shade_band(double cosine) {
    int band = 0;
    while (band + 1 < SHADE_BANDS && cosine > shade_band_start(band + 1))
        band++;
    return band;
}

/* Its material's, times the mean of its corners', times its texture's at its centre. Opaque. */
burin_color face_base_color(const draw_model *model, uint32_t triangle);

bool face_color_varies(const draw_model *model, uint32_t triangle);

/* The same at one point of the face, with red, green and blue from 0 to 1. */
vec3 face_color_at(const draw_model *model, uint32_t triangle, vec3 point);

burin_color shade_color(burin_color base, int band);

#endif
