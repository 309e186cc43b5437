#include "linework.h"

#include "page.h"

static burin_draw_options draw_options(const settings *asked, const burin_camera *camera) {
    burin_draw_options options = asked->draw;
    options.by_object = asked->vector.by_object;
    options.shadows = asked->render.shadows;
    options.fill_shadow = asked->fills & FILL_SHADOW;
    options.fill_faces = asked->render.method == BURIN_METHOD_PAINTER ? BURIN_FACES_PAINTER
                         : asked->fills & FILL_FACES                  ? BURIN_FACES_REGIONS
                                                                      : BURIN_FACES_NONE;
    /* Surface hatching has no angle. */
    if (given(asked, "hatch-angle") && !given(asked, "hatch"))
        options.hatch = BURIN_HATCH_SHADOW;
    /* A fill already shows the shade. */
    if (asked->fills & (FILL_SHADOW | FILL_FACES) && !given(asked, "hatch"))
        options.hatch = BURIN_HATCH_NONE;
    options.hatch_spacing = page_hatch_spacing(asked, camera);
    if (given(asked, "color"))
        options.color = asked->render.color;
    return options;
}

static void adjust_pen(const settings *asked, burin_layer layer, burin_pen *pen) {
    unsigned bit = 1U << layer;
    if (asked->pen_widths.given & bit)
        pen->width = page_length(asked, asked->pen_widths.of[layer], pen->width);
    if (asked->pen_colors.given & bit)
        pen->color = asked->pen_colors.of[layer];
    if (asked->pen_numbers.given & bit)
        pen->number = asked->pen_numbers.of[layer];
    if (asked->pen_dashes.given & bit) {
        pen->dash = asked->pen_dashes.of[layer].dash;
        pen->gap = asked->pen_dashes.of[layer].gap;
    }
}

static outcome set_pens(burin_context *context, const settings *asked, double detail,
                        burin_drawing *drawing) {
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        burin_pen pen = burin_pen_defaults();
        CHECK(report(context, burin_drawing_pen(context, drawing, layer, &pen)));
        pen.width *= detail;
        adjust_pen(asked, layer, &pen);
        CHECK(report(context, burin_drawing_set_pen(context, drawing, layer, &pen)));
    }
    return DONE;
}

static outcome draw_layers(burin_context *context, const settings *asked, const burin_scene *scene,
                           const shot *taken, burin_drawing **drawing) {
    burin_draw_options options = draw_options(asked, &taken->camera);
    burin_paper paper;
    CHECK(page_paper(context, asked, &paper));
    if (given(asked, "sheet")) {
        const burin_light *light = light_is_set_by_view(asked) ? NULL : &taken->light;
        burin_sheet sheet = burin_sheet_defaults();
        sheet.angle = asked->sheet;
        return report(context,
                      burin_draw_sheet(context, scene, &paper, &sheet, light, &options, drawing));
    }
    CHECK(report(context,
                 burin_draw(context, scene, &taken->camera, &taken->light, &options, drawing)));
    return page_is_paper(asked) ? report(context, burin_drawing_place(context, *drawing, &paper))
                                : DONE;
}

static outcome replace_with_plot(burin_context *context, const settings *asked,
                                 burin_drawing **drawing) {
    burin_drawing *drawn = *drawing;
    burin_status status = burin_drawing_plot(context, drawn, &asked->plotting, drawing);
    burin_drawing_destroy(drawn);
    return report(context, status);
}

outcome linework_draw(burin_context *context, const settings *asked, const burin_scene *scene,
                      const shot *taken, burin_drawing **drawing) {
    *drawing = NULL;
    outcome result = draw_layers(context, asked, scene, taken, drawing);
    if (result == DONE)
        result = set_pens(context, asked, page_detail(asked, &taken->camera), *drawing);
    if (result == DONE && asked->traits & TRAIT_PLOTTED)
        result = replace_with_plot(context, asked, drawing);
    if (result != DONE) {
        burin_drawing_destroy(*drawing);
        *drawing = NULL;
    }
    return result;
}
