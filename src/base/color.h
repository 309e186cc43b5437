/* Colours as bytes, and as sRGB or linear light from 0 to 1. */
#ifndef BASE_COLOR_H
#define BASE_COLOR_H

#include "base/vector.h"

static inline double linear_from_srgb(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4);
}

static inline double srgb_from_linear(double light) {
    return light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

static inline uint8_t byte_from_unit(double value) {
    return (uint8_t)lround(clamp(value, 0, 1) * 255);
}

/* Luma, from 0 to 255. */
static inline int color_brightness(burin_color color) {
    return (54 * color.r + 183 * color.g + 19 * color.b) / 256;
}

static inline bool color_equal(burin_color a, burin_color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

#endif
