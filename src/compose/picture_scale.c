#include "compose/picture_scale.h"

#include "base/vector.h"

/* A large picture is an enlargement. In a small one lines thin more slowly, to stay legible. */
double picture_scale(const burin_camera *camera) {
    static const double usual_side = 1000, least_scale = 0.45;
    double ratio = sqrt((double)camera->width * camera->height) / usual_side;
    return ratio < 1 ? greater(cbrt(ratio), least_scale) : ratio;
}

/* Lines that repeat in a whole number of pixels are all inked alike, so they make no moire. */
double ink_hatch_spacing(const burin_camera *camera, double angle) {
    static const double usual_spacing = 4.6, fewest_pixels = 3;
    vec2 way = vec2_at_angle(angle);
    double step = greater(fabs(way.x), fabs(way.y));
    return greater(round(usual_spacing * picture_scale(camera) / step), fewest_pixels) * step;
}
