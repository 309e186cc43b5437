#include "picture.h"

#include "linework.h"
#include "page.h"

static burin_render_options render_options(const settings *asked, const burin_camera *camera) {
    burin_render_options options = asked->render;
    options.look = asked->look == LOOK_DRAWING ? BURIN_LOOK_SHADED : (burin_look)asked->look;
    options.exact = asked->draw.exact;
    if (given(asked, "crease"))
        options.crease = asked->draw.crease;
    if (given(asked, "hatch-angle"))
        options.hatch_angle = asked->draw.hatch_angle;
    if (given(asked, "hatch-spacing"))
        options.hatch_spacing = page_hatch_spacing(asked, camera);
    return options;
}

static burin_raster_options raster_options(const settings *asked, picture_size pixels) {
    burin_raster_options options = burin_raster_defaults();
    options.width = pixels.width;
    options.height = pixels.height;
    options.background = asked->render.background;
    options.finish = asked->render.one_bit   ? BURIN_FINISH_ONE_BIT
                     : asked->render.aa == 1 ? BURIN_FINISH_CRISP
                                             : BURIN_FINISH_SMOOTH;
    return options;
}

outcome picture_begin(burin_context *context, const settings *asked, const burin_scene *scene,
                      const shot *taken, picture *frame) {
    burin_drawing_destroy(frame->drawing);
    frame->drawing = NULL;
    if (asked->look == LOOK_DRAWING && asked->passes & COLOR_PASS_BIT) {
        picture_size pixels;
        CHECK(page_pixels(context, asked, &taken->camera, &pixels));
        frame->raster = raster_options(asked, pixels);
        CHECK(linework_draw(context, asked, scene, taken, &frame->drawing));
    }
    frame->rendered = !frame->drawing || asked->passes != COLOR_PASS_BIT;
    if (!frame->rendered)
        return DONE;
    if (!frame->renderer)
        CHECK(report(context, burin_renderer_create(context, &frame->renderer)));
    burin_render_options options = render_options(asked, &taken->camera);
    return report(context, burin_renderer_begin(context, frame->renderer, scene, &taken->camera,
                                                &taken->light, &options));
}

outcome picture_draw(burin_context *context, const picture *frame, const burin_target *target) {
    burin_target rest = *target;
    if (frame->drawing) {
        burin_target color = burin_target_defaults();
        color.top = target->top;
        color.rows = target->rows;
        color.color = target->color;
        rest.color.data = NULL;
        CHECK(report(context,
                     burin_drawing_rasterize(context, frame->drawing, &frame->raster, &color)));
    }
    return frame->rendered ? report(context, burin_renderer_draw(context, frame->renderer, &rest))
                           : DONE;
}

void picture_free(picture *frame) {
    burin_renderer_destroy(frame->renderer);
    burin_drawing_destroy(frame->drawing);
}
