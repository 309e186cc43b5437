/* Data passes as pictures to look at. */
#include "write/images/image.h"

#include "base/color.h"
#include "compose/hours_scale.h"

#include <string.h>

static const burin_color black = {0, 0, 0, 255}, white = {255, 255, 255, 255};

/* The farthest surface must still stand out from the empty black. */
static const double farthest_grey = 0.15;

static burin_color depth_color(const burin_image_options *options, const uint8_t *pixel) {
    float depth;
    memcpy(&depth, pixel, sizeof depth);
    if (!isfinite(depth))
        return black;
    double range = options->depth_far - options->depth_near;
    double share = range != 0 ? clamp((depth - options->depth_near) / range, 0, 1) : 0;
    uint8_t grey = byte_from_unit(mix(1, farthest_grey, share));
    return (burin_color){grey, grey, grey, 255};
}

static burin_color sky_color(const uint8_t *pixel) {
    float share;
    memcpy(&share, pixel, sizeof share);
    uint8_t grey = byte_from_unit(share);
    return (burin_color){grey, grey, grey, 255};
}

static burin_color normal_color(const uint8_t *pixel) {
    float normal[3];
    memcpy(normal, pixel, sizeof normal);
    if (normal[0] == 0 && normal[1] == 0 && normal[2] == 0)
        return black;
    return (burin_color){byte_from_unit((normal[0] + 1) / 2), byte_from_unit((normal[1] + 1) / 2),
                         byte_from_unit((normal[2] + 1) / 2), 255};
}

/* Multiplying by 2^32 over the golden ratio sends neighbouring numbers far apart. */
static burin_color number_color(const uint8_t *pixel) {
    enum { DARKEST = 0x30 };
    uint32_t number;
    memcpy(&number, pixel, sizeof number);
    if (number == BURIN_NONE)
        return black;
    uint32_t bits = (number + 1) * 0x9e3779b9U;
    return (burin_color){(uint8_t)(bits >> 24 | DARKEST), (uint8_t)(bits >> 16 | DARKEST),
                         (uint8_t)(bits >> 8 | DARKEST), 255};
}

static burin_color data_color(const burin_image_options *options, const uint8_t *pixel) {
    switch (options->pass) {
    case BURIN_PASS_DEPTH:
        return depth_color(options, pixel);
    case BURIN_PASS_SHADOW:
        return *pixel ? black : white;
    case BURIN_PASS_NORMAL:
        return normal_color(pixel);
    case BURIN_PASS_SKY:
        return sky_color(pixel);
    default:
        return number_color(pixel);
    }
}

static void color_hours(const burin_image_options *options, const uint8_t *row,
                        burin_color *colors) {
    hours_scale scale;
    hours_scale_fill(&scale, options->most_hours);
    for (size_t x = 0; x < (size_t)options->width; x++) {
        float hours;
        memcpy(&hours, row + x * sizeof hours, sizeof hours);
        colors[x] = hours_color(&scale, hours);
    }
}

void pass_colors(const burin_image_options *options, const uint8_t *row, burin_color *colors) {
    size_t width = (size_t)options->width, bytes = burin_pass_bytes(options->pass);
    if (options->pass == BURIN_PASS_COLOR) {
        memcpy(colors, row, width * bytes);
        return;
    }
    if (options->pass == BURIN_PASS_SUN_HOURS) {
        color_hours(options, row, colors);
        return;
    }
    for (size_t x = 0; x < width; x++)
        colors[x] = data_color(options, row + x * bytes);
}

size_t depth_samples(const burin_image_options *options, const uint8_t *row, burin_color *samples) {
    size_t unfit = 0;
    for (size_t x = 0; x < (size_t)options->width; x++) {
        float depth;
        memcpy(&depth, row + x * sizeof depth, sizeof depth);
        double steps = round(depth * options->depth_scale);
        unsigned sample = steps >= 1 && steps <= UINT16_MAX ? (unsigned)steps : 0;
        unfit += sample == 0 && isfinite(depth);
        samples[x] = (burin_color){.r = (uint8_t)(sample >> 8), .g = (uint8_t)sample};
    }
    return unfit;
}
