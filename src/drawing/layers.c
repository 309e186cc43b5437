#include "drawing/layers.h"

/* The ruling angles differ, so that a shadow crosses the lines of the face that it falls on. */
static const layer_traits traits[BURIN_LAYER_COUNT] = {
    [BURIN_LAYER_FACES] = {.name = "faces",
                           .statistic = "face outlines",
                           .paint_order = 0,
                           .is_filled = true,
                           .has_path_colors = true,
                           .ruling_angle = 135,
                           .pen = {sizeof(burin_pen), .width = 0, .color = {0, 0, 0, 255},
                                   .number = 7}},
    [BURIN_LAYER_SHADOW] = {.name = "shadow",
                            .statistic = "shadow outlines",
                            .paint_order = 1,
                            .is_filled = true,
                            .ruling_angle = 45,
                            .pen = {sizeof(burin_pen), .width = 0, .color = {20, 28, 52, 80},
                                    .number = 6}},
    [BURIN_LAYER_SECTION] = {.name = "section",
                             .statistic = "section outlines",
                             .paint_order = 2,
                             .is_filled = true,
                             .pen = {sizeof(burin_pen), .width = 0, .color = {255, 255, 255, 255},
                                     .number = 5}},
    [BURIN_LAYER_HATCH] = {.name = "hatch",
                           .statistic = "hatch strokes",
                           .paint_order = 3,
                           .pen = {sizeof(burin_pen), .width = 0.5, .color = {0, 0, 0, 255},
                                   .number = 3}},
    [BURIN_LAYER_SECTION_HATCH] = {.name = "section-hatch",
                                   .statistic = "section hatch strokes",
                                   .paint_order = 4,
                                   .pen = {sizeof(burin_pen), .width = 0.6, .color = {0, 0, 0, 255},
                                           .number = 5}},
    [BURIN_LAYER_SHADOW_OUTLINE] = {.name = "shadow-outline",
                                    .statistic = "shadow edge strokes",
                                    .paint_order = 5,
                                    .pen = {sizeof(burin_pen), .width = 0.5,
                                            .color = {0, 0, 0, 255}, .number = 6}},
    [BURIN_LAYER_HIDDEN] = {.name = "hidden",
                            .statistic = "hidden strokes",
                            .paint_order = 6,
                            .pen = {sizeof(burin_pen), .width = 0.6, .color = {0, 0, 0, 255},
                                    .dash = 12, .gap = 3, .number = 4}},
    [BURIN_LAYER_FORM] = {.name = "form",
                          .statistic = "form strokes",
                          .paint_order = 7,
                          .pen = {sizeof(burin_pen), .width = 0.8, .color = {0, 0, 0, 255},
                                  .number = 3}},
    [BURIN_LAYER_TANGENT] = {.name = "tangent",
                             .statistic = "tangent strokes",
                             .paint_order = 8,
                             .pen = {sizeof(burin_pen), .width = 0.6, .color = {0, 0, 0, 255},
                                     .number = 3}},
    [BURIN_LAYER_VISIBLE] = {.name = "visible",
                             .statistic = "visible strokes",
                             .paint_order = 9,
                             .pen = {sizeof(burin_pen), .width = 1.1, .color = {0, 0, 0, 255},
                                     .number = 1}},
    [BURIN_LAYER_CONTOUR] = {
        .name = "contour",
        .statistic = "contour strokes",
        .paint_order = 10,
        .is_sublayer = true,
        .pen = {sizeof(burin_pen), .width = 1.9, .color = {0, 0, 0, 255}, .number = 2}}};

const layer_traits *layer_traits_of(burin_layer layer) { return &traits[layer]; }

burin_layer layer_painted_at(int order) {
    burin_layer layer = 0;
    while (layer + 1 < BURIN_LAYER_COUNT && traits[layer].paint_order != order)
        layer++;
    return layer;
}

const char *burin_layer_name(burin_layer layer) {
    return is_layer(layer) ? traits[layer].name : NULL;
}
