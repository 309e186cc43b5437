#include "compose/line_work.h"

#include "base/context.h"
#include "compose/picture_scale.h"
#include "drawing/drawing.h"

/* Widths in pixels, at a picture_scale of 1. */
typedef struct pen_set {
    double hatch, tangent, form, visible, contour;
    burin_color color;
} pen_set;

static const pen_set INK_PENS = {0.72, 0.75, 1.0, 1.3, 2.2, {0, 0, 0, 255}};
static const pen_set EDGE_PENS = {0, 0.55, 0.8, 1.1, 1.65, {24, 27, 34, 255}};

static void set_pen(burin_drawing *lines, burin_layer layer, double width, burin_color color) {
    lines->layers[layer].pen.width = width;
    lines->layers[layer].pen.color = color;
}

burin_status line_work_create(burin_context *context, const burin_scene *scene,
                              const burin_camera *camera, const burin_light *light,
                              const burin_render_options *options, burin_drawing **lines) {
    bool is_ink = options->look == BURIN_LOOK_INK;
    burin_draw_options wanted = burin_draw_defaults();
    wanted.crease = options->crease;
    wanted.exact = options->exact;
    wanted.detail = options->detail;
    wanted.tangents = options->tangents;
    wanted.by_angle = options->by_angle;
    wanted.hatch = is_ink && options->shadows ? BURIN_HATCH_SHADOW : BURIN_HATCH_NONE;
    wanted.hatch_angle = options->hatch_angle;
    wanted.hatch_spacing = options->hatch_spacing > 0
                               ? options->hatch_spacing
                               : ink_hatch_spacing(camera, options->hatch_angle);
    TRY(burin_draw(context, scene, camera, light, &wanted, lines));
    pen_set pens = is_ink ? INK_PENS : EDGE_PENS;
    double scale = picture_scale(camera);
    set_pen(*lines, BURIN_LAYER_HATCH, lesser(pens.hatch * scale, wanted.hatch_spacing / 3),
            pens.color);
    set_pen(*lines, BURIN_LAYER_TANGENT, pens.tangent * scale, pens.color);
    set_pen(*lines, BURIN_LAYER_FORM, pens.form * scale, pens.color);
    set_pen(*lines, BURIN_LAYER_VISIBLE, pens.visible * scale, pens.color);
    set_pen(*lines, BURIN_LAYER_CONTOUR, pens.contour * scale, pens.color);
    return BURIN_OK;
}

burin_status line_work_draw(burin_context *context, const burin_drawing *lines,
                            const burin_render_options *options, const burin_target *band) {
    burin_raster_options raster = burin_raster_defaults();
    raster.overlay = true;
    raster.finish = options->aa > 1 ? BURIN_FINISH_SMOOTH : BURIN_FINISH_CRISP;
    if (options->one_bit && options->look == BURIN_LOOK_INK)
        raster.finish = BURIN_FINISH_ONE_BIT;
    burin_target colors = {
        .size = sizeof colors, .top = band->top, .rows = band->rows, .color = band->color};
    return burin_drawing_rasterize(context, lines, &raster, &colors);
}
