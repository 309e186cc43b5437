/* burin_draw: checks the options and makes the layers that they ask for. */
#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "drawing/arcs/arcs.h"
#include "drawing/arcs/chords.h"
#include "drawing/hatching/shading.h"
#include "drawing/lines/lines.h"
#include "drawing/lines/shadow_outline.h"
#include "drawing/pipeline/buckets.h"
#include "drawing/regions/regions.h"
#include "drawing/regions/section_layers.h"

enum { MOST_DETAIL = 10, MOST_DARKNESS = 10 };

static const burin_draw_options draw_defaults = {.size = sizeof draw_defaults,
                                                 .crease = 30,
                                                 .shadows = true,
                                                 .hatch = BURIN_HATCH_SURFACE,
                                                 .hatch_angle = 45,
                                                 .hatch_spacing = 3.5,
                                                 .color = {222, 218, 208, 255},
                                                 .detail = BURIN_DETAIL_DEFAULT,
                                                 .darkness = 1,
                                                 .tangents = BURIN_TANGENTS_DEFAULT};
DEFINE_DEFAULTS(burin_draw_options, draw_defaults)

static burin_status check_options(burin_context *context, const burin_draw_options *options) {
    if (!(options->crease >= 0 && options->crease <= 180))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the crease angle must be from 0 to 180 degrees");
    if ((unsigned)options->hatch > BURIN_HATCH_STIPPLE ||
        (unsigned)options->fill_faces > BURIN_FACES_PAINTER)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no such kind of hatching or fill");
    if (!isfinite(options->hatch_angle) ||
        !(options->hatch_spacing > 0 && isfinite(options->hatch_spacing)))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the hatching's angle must be finite, and its spacing finite and above 0");
    if ((unsigned)options->tangents > BURIN_TANGENTS_DEFAULT)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no such choice of tangent edges");
    if (options->detail != BURIN_DETAIL_DEFAULT &&
        !(options->detail >= 0 && options->detail <= MOST_DETAIL))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the detail must be from 0 to %d", MOST_DETAIL);
    if (!(options->darkness >= 0 && options->darkness <= MOST_DARKNESS))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the darkness must be from 0 to %d",
                    MOST_DARKNESS);
    return BURIN_OK;
}

/* A caller whose struct has no `by_angle` knows neither surfaces nor their layers. */
static void resolve_options(burin_draw_options *options, const burin_draw_options *given) {
    options->by_angle |= options->exact || options->crease != draw_defaults.crease ||
                         (given && given->size <= offsetof(burin_draw_options, by_angle));
    if (options->detail == BURIN_DETAIL_DEFAULT || options->exact)
        options->detail = options->by_angle ? 0 : 1;
}

static burin_status add_fills(const draw_model *model, const segment2_array *lines,
                              burin_drawing *drawing) {
    const burin_draw_options *options = &model->options;
    if (options->fill_faces == BURIN_FACES_REGIONS)
        TRY(fill_faces(model, lines, drawing));
    if (options->fill_shadow || options->shadow_outline)
        TRY(fill_shadow(model, lines, drawing));
    if (options->shadow_outline)
        TRY(stroke_shadow_outline(model, lines, drawing));
    if (!options->fill_shadow)
        layer_clear(&drawing->layers[BURIN_LAYER_SHADOW]);
    return model->cut ? section_add_layers(model, drawing) : BURIN_OK;
}

typedef struct line_job {
    const draw_model *model;
    burin_drawing *drawing;
    segment2_array lines;
} line_job;

static burin_status add_lines_and_fills(void *argument) {
    line_job *job = argument;
    const draw_model *model = job->model;
    TRY(find_lines(model, &job->lines));
    stage timer = stage_begin(model->context, "fills");
    TRY(stage_end(model->context, &timer, add_fills(model, &job->lines, job->drawing)));
    if (model->options.arcs)
        TRY(find_chords(model, &job->lines, &job->drawing->arcs));
    timer = stage_begin(model->context, "strokes");
    return stage_end(model->context, &timer, stroke_lines(model, &job->lines, job->drawing));
}

static burin_status draw_whole(draw_model *model, burin_drawing *drawing) {
    TRY(model_load(model));
    if (model->options.fill_faces == BURIN_FACES_PAINTER) {
        stage timer = stage_begin(model->context, "fills");
        return stage_end(model->context, &timer, paint_faces(model, drawing));
    }
    line_job job = {.model = model, .drawing = drawing};
    burin_status status = add_shading(model, (serial_task){add_lines_and_fills, &job}, drawing);
    ARRAY_FREE(&job.lines);
    return status;
}

static void count_paths(burin_context *context, const burin_drawing *drawing) {
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        if (drawing->layers[layer].paths.count > 0)
            stats_count(context, layer_traits_of(layer)->statistic,
                        (double)drawing->layers[layer].paths.count);
}

static burin_status draw(draw_model *model, const burin_camera *camera, const burin_light *light,
                         burin_drawing **drawing) {
    TRY(model_aim(model, camera, light));
    TRY(drawing_create(model->context, model->scene, view_size(&model->seen), drawing));
    drawing_view only = {.camera = burin_camera_defaults()};
    TRY(options_read(model->context, &only.camera, camera, "burin_camera"));
    TRY(ARRAY_PUSH(model->context, &(*drawing)->views, only));
    size_t bucket_size;
    TRY(choose_bucket_size(model, &bucket_size));
    burin_status status = bucket_size > 0 ? draw_in_buckets(model, bucket_size, *drawing)
                                          : draw_whole(model, *drawing);
    if (status == BURIN_OK)
        status = drawing_find_arcs(model->context, *drawing, 0);
    count_paths(model->context, *drawing);
    return status;
}

burin_status burin_draw(burin_context *context, const burin_scene *scene,
                        const burin_camera *camera, const burin_light *light,
                        const burin_draw_options *options, burin_drawing **drawing) {
    draw_model model = {.context = context, .scene = scene, .options = draw_defaults};
    if (drawing)
        *drawing = NULL;
    REQUIRE(context, drawing);
    REQUIRE(context, scene);
    REQUIRE(context, camera);
    TRY(options_read(context, &model.options, options, "burin_draw_options"));
    TRY(check_options(context, &model.options));
    resolve_options(&model.options, options);
    burin_status status = draw(&model, camera, light, drawing);
    model_clear(&model);
    if (status != BURIN_OK) {
        burin_drawing_destroy(*drawing);
        *drawing = NULL;
    }
    return status;
}
