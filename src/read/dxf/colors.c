/* AutoCAD's numbered colours. */
#include "read/dxf/document.h"

enum { COLOR = 62, FOREGROUND = 7, FIRST_HUE = 10, FIRST_GREY = 250 };

/* A layer that is switched off has its number negated. */
dxf_color dxf_color_of(const dxf_entity *entity) {
    if (entity->true_color >= 0 && entity->true_color <= UINT32_MAX)
        return DXF_TRUE_COLOR | ((dxf_color)entity->true_color % DXF_TRUE_COLOR);
    double index = fabs(entity->numbers[COLOR]);
    return index <= DXF_BY_LAYER ? (dxf_color)index : DXF_BY_LAYER;
}

/* Tens step round the hues by 15 degrees. Units step down in brightness, and odd ones are pale. */
static uint8_t wheel_channel(dxf_color index, int peak_hue) {
    static const double brightness[] = {255, 165, 127, 76, 38};
    int away = ((int)index / 10 - 1 - peak_hue + 24) % 24;
    double share = clamp(fabs(away - 12.0) / 4 - 1, 0, 1);
    return (uint8_t)(brightness[index % 10 / 2] * (index % 2 ? (1 + share) / 2 : share));
}

bool dxf_color_value(dxf_color color, burin_color *value) {
    static const uint32_t first[FIRST_HUE] = {0,        0xff0000, 0xffff00, 0x00ff00, 0x00ffff,
                                              0x0000ff, 0xff00ff, 0,        0x808080, 0xc0c0c0};
    static const uint32_t greys[] = {0x333333, 0x5b5b5b, 0x848484, 0xadadad, 0xd6d6d6, 0xffffff};
    if (color == DXF_BY_BLOCK || color == DXF_BY_LAYER || color == FOREGROUND)
        return false;
    if (color >= FIRST_HUE && color < FIRST_GREY) {
        *value = (burin_color){wheel_channel(color, 0), wheel_channel(color, 8),
                               wheel_channel(color, 16), UINT8_MAX};
        return true;
    }
    uint32_t packed = color >= DXF_TRUE_COLOR ? color
                      : color < FIRST_HUE     ? first[color]
                                              : greys[color - FIRST_GREY];
    *value =
        (burin_color){(uint8_t)(packed >> 16), (uint8_t)(packed >> 8), (uint8_t)packed, UINT8_MAX};
    return true;
}
