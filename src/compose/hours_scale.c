/* A spiral in Ottosson's Oklab (2020). Its lightness rises evenly, so the order of the hours
 * survives a grey print and any kind of colour blindness. */
#include "compose/hours_scale.h"

#include "base/color.h"

/* The darkest is still light enough to show black outlines. */
static const double DARKEST = 0.36, LIGHTEST = 0.96, FIRST_HUE = 262, LAST_HUE = 360 + 102;
static const double END_CHROMA = 0.09, MIDDLE_CHROMA = 0.135;

static double cube(double value) { return value * value * value; }

static uint8_t encoded(double light) { return byte_from_unit(srgb_from_linear(light)); }

static burin_color color_from_oklab(double lightness, vec2 ab) {
    vec3 cones = {cube(lightness + 0.3963377774 * ab.x + 0.2158037573 * ab.y),
                  cube(lightness - 0.1055613458 * ab.x - 0.0638541728 * ab.y),
                  cube(lightness - 0.0894841775 * ab.x - 1.2914855480 * ab.y)};
    return (burin_color){
        encoded(vec3_dot(cones, (vec3){4.0767416621, -3.3077115913, 0.2309699292})),
        encoded(vec3_dot(cones, (vec3){-1.2684380046, 2.6097574011, -0.3413193965})),
        encoded(vec3_dot(cones, (vec3){-0.0041960863, -0.7034186147, 1.7076147010})), UINT8_MAX};
}

void hours_scale_fill(hours_scale *scale, double most) {
    scale->most = most;
    for (int i = 0; i < HOURS_SCALE_COLORS; i++) {
        double share = i / (HOURS_SCALE_COLORS - 1.0);
        double chroma = mix(END_CHROMA, MIDDLE_CHROMA, 4 * share * (1 - share));
        vec2 hue = vec2_at_angle(mix(FIRST_HUE, LAST_HUE, share));
        scale->colors[i] = color_from_oklab(mix(DARKEST, LIGHTEST, share), vec2_scale(hue, chroma));
    }
}
