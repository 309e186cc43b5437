/* The public pixel calls, which put each look together from the engines' work. */
#include "base/color.h"
#include "base/context.h"
#include "classic/classic.h"
#include "compose/line_work.h"
#include "compose/paint.h"
#include "compose/render_request.h"
#include "pixels/engine.h"

/* The ink and classic looks ask for the visible faces of about this many pixels at a time. */
enum { SLICE_PIXELS = 1 << 21 };

struct burin_renderer {
    pixel_engine *engine;     /* made when it is first needed, which for ink on white is never */
    const burin_scene *scene; /* NULL while there is no frame */
    view seen;
    viewpoint light;
    burin_render_options options;
    bool engine_has_frame;
    burin_drawing *lines;
    classic_frame classic;
    ARRAY(uint32_t) slice; /* room for passes, all of which are made of 4-byte values */
};

burin_status burin_renderer_create(burin_context *context, burin_renderer **renderer) {
    REQUIRE(context, renderer);
    return ALLOCATE_ZEROED(context, *renderer, 1);
}

void burin_renderer_destroy(burin_renderer *renderer) {
    if (!renderer)
        return;
    if (renderer->engine)
        pixel_engine_destroy(renderer->engine);
    burin_drawing_destroy(renderer->lines);
    classic_free(&renderer->classic);
    ARRAY_FREE(&renderer->slice);
    memory_free(renderer);
}

burin_status burin_renderer_begin(burin_context *context, burin_renderer *renderer,
                                  const burin_scene *scene, const burin_camera *camera,
                                  const burin_light *light, const burin_render_options *options) {
    REQUIRE(context, renderer);
    const burin_render_options *chosen = &renderer->options;
    renderer->scene = NULL;
    renderer->engine_has_frame = false;
    burin_drawing_destroy(renderer->lines);
    renderer->lines = NULL;
    REQUIRE(context, scene);
    TRY(render_options_read(context, options, &renderer->options));
    TRY(view_from_camera(context, camera, scene, &renderer->seen));
    TRY(viewpoint_from_light(context, light, camera, &renderer->light));
    if (chosen->look == BURIN_LOOK_CLASSIC)
        TRY(classic_begin(context, &renderer->classic, scene, &renderer->seen, renderer->light,
                          chosen));
    else if (chosen->look == BURIN_LOOK_INK || chosen->edges)
        TRY(line_work_create(context, scene, camera, light, chosen, &renderer->lines));
    renderer->scene = scene;
    return BURIN_OK;
}

static burin_status run_engine(burin_context *context, burin_renderer *renderer,
                               const burin_target *band) {
    if (!renderer->engine)
        TRY(pixel_engine_create(context, &renderer->engine));
    if (!renderer->engine_has_frame)
        TRY(pixel_engine_begin(context, renderer->engine, renderer->scene, &renderer->seen,
                               renderer->light, &renderer->options));
    renderer->engine_has_frame = true;
    return pixel_engine_draw(context, renderer->engine, band);
}

/* The passes that the look needs for the rows of `band`, and for one more on either side. */
static burin_status find_visible(burin_context *context, burin_renderer *renderer,
                                 const burin_target *band, burin_target *visible) {
    enum { CLASSIC_VALUES = 6 }; /* object, face, depth, and three of the normal */
    bool is_classic = renderer->options.look == BURIN_LOOK_CLASSIC;
    int bottom = band->top + band->rows;
    *visible = (burin_target){.size = sizeof *visible, .top = band->top - (band->top > 0)};
    visible->rows = bottom + (bottom < renderer->seen.height) - visible->top;
    size_t pixels = (size_t)renderer->seen.width * (size_t)visible->rows;
    TRY(ARRAY_RESERVE(context, &renderer->slice, pixels * (is_classic ? CLASSIC_VALUES : 1)));
    uint32_t *values = renderer->slice.items;
    size_t stride = (size_t)renderer->seen.width * sizeof *values;
    visible->object = (burin_buffer){values, stride};
    if (is_classic) {
        visible->face = (burin_buffer){values + pixels, stride};
        visible->depth = (burin_buffer){values + 2 * pixels, stride};
        visible->normal = (burin_buffer){values + 3 * pixels, 3 * stride};
    }
    return run_engine(context, renderer, visible);
}

/* The model is white on any background, so that black lines always show on it. */
static burin_status draw_slice(burin_context *context, burin_renderer *renderer,
                               const burin_target *slice) {
    burin_target visible;
    TRY(find_visible(context, renderer, slice, &visible));
    for (int y = slice->top; y < slice->top + slice->rows; y++) {
        const uint32_t *objects = band_row(&visible, visible.object, y);
        burin_color *row = band_colors(slice, y), background = renderer->options.background;
        for (int x = 0; x < renderer->seen.width; x++)
            row[x] = objects[x] == BURIN_NONE ? background : WHITE;
    }
    return renderer->options.look == BURIN_LOOK_CLASSIC
               ? classic_draw(context, &renderer->classic, &visible, slice)
               : BURIN_OK;
}

static burin_status draw_on_white(burin_context *context, burin_renderer *renderer,
                                  const burin_target *band) {
    const burin_render_options *options = &renderer->options;
    int width = renderer->seen.width, bottom = band->top + band->rows;
    if (options->look == BURIN_LOOK_INK && color_equal(options->background, WHITE)) {
        paint_rows(band, (pixel_window){0, band->top, width, bottom}, WHITE);
        return BURIN_OK;
    }
    int most_rows = SLICE_PIXELS / width;
    for (burin_target slice = *band; slice.top < bottom; slice.top += most_rows) {
        slice.rows = bottom - slice.top < most_rows ? bottom - slice.top : most_rows;
        slice.color.data = band_colors(band, slice.top);
        TRY(draw_slice(context, renderer, &slice));
    }
    return BURIN_OK;
}

burin_status burin_renderer_draw(burin_context *context, burin_renderer *renderer,
                                 const burin_target *target) {
    REQUIRE(context, renderer);
    if (!renderer->scene)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the renderer has no frame: call burin_renderer_begin first");
    burin_target band;
    TRY(render_target_read(context, target, renderer->seen.width, renderer->seen.height, &band));
    burin_target for_engine = band;
    if (band.color.data && renderer->options.look != BURIN_LOOK_SHADED) {
        TRY(draw_on_white(context, renderer, &band));
        for_engine.color.data = NULL;
    }
    if (for_engine.color.data || target_has_data_pass(&band))
        TRY(run_engine(context, renderer, &for_engine));
    if (band.color.data && renderer->lines)
        TRY(line_work_draw(context, renderer->lines, &renderer->options, &band));
    return BURIN_OK;
}

burin_status burin_render(burin_context *context, const burin_scene *scene,
                          const burin_camera *camera, const burin_light *light,
                          const burin_render_options *options, const burin_target *target) {
    burin_renderer *renderer;
    TRY(burin_renderer_create(context, &renderer));
    burin_status status = burin_renderer_begin(context, renderer, scene, camera, light, options);
    if (status == BURIN_OK)
        status = burin_renderer_draw(context, renderer, target);
    burin_renderer_destroy(renderer);
    return status;
}
