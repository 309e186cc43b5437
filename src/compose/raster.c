/* A drawing into a colour buffer. Each thread inks whole strips of rows, layer by layer. */
#include "burin/raster.h"

#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "compose/paint.h"
#include "compose/render_request.h"
#include "drawing/drawing.h"
#include "drawing/strokes/dashes.h"
#include "drawing/text/glyph_paths.h"

enum { STRIP_ROWS = 32 };

static const double GLYPH_TOLERANCE = 0.02; /* pixels */

/* Pixels. A smaller text's stems are under one wide, and without smoothing some would vanish. */
static const double LEAST_FILLED_TEXT = 10;

static const burin_raster_options raster_defaults = {.size = sizeof raster_defaults,
                                                     .background = {255, 255, 255, 255}};
DEFINE_DEFAULTS(burin_raster_options, raster_defaults)

/* One stroke, or the paths of one region, that can touch the band. */
typedef struct shape {
    const burin_path *paths;
    size_t count;
    pixel_window reach;
} shape;

typedef ARRAY(shape) shape_array;

typedef struct raster_job {
    burin_context *context;
    const burin_drawing *drawing;
    burin_raster_options options;
    burin_target band;
    placement where;
    shape_array shapes[BURIN_LAYER_COUNT];
    drawing_layer notes[BURIN_LAYER_COUNT]; /* texts and solid shapes, as regions */
    shape_array note_shapes[BURIN_LAYER_COUNT];
    drawing_layer small_texts[BURIN_LAYER_COUNT]; /* as strokes */
    uint8_t *amounts;                             /* a strip for each worker */
    uint16_t *flips;
} raster_job;

static pixel_pen layer_pixel_pen(const raster_job *job, burin_layer layer) {
    const burin_pen *pen = &job->drawing->layers[layer].pen;
    vec2 pattern = vec2_scale(pen_dash_pattern(pen), job->where.scale);
    bool gaps_show = pen_is_dashed(pen) && !drawing_fills_layer(job->drawing, layer) &&
                     pattern.x + pattern.y >= 1;
    return (pixel_pen){pen->width * job->where.scale, pattern.x, gaps_show ? pattern.y : 0,
                       pen->dot > 0, pen_dash_array(pen).lengths[2] * job->where.scale};
}

static burin_color line_ink(const raster_job *job, burin_layer layer) {
    burin_color ink = job->drawing->layers[layer].pen.color;
    return job->options.finish == BURIN_FINISH_ONE_BIT ? one_bit_ink(ink) : ink;
}

static void outline_region(coverage *mask, const shape *region, pixel_pen pen) {
    for (size_t i = 0; i < region->count; i++)
        coverage_stroke(mask, &region->paths[i], pen);
}

/* Two faces that each half covered a pixel would let the paper show, so a face grows by half a
 * pixel: it has the whole of each pixel whose centre it holds, and a smooth rim. */
static void cover_to_the_seams(coverage *mask, const shape *region, pixel_window window) {
    coverage crisp = *mask;
    crisp.smooth = false;
    coverage_fill(&crisp, region->paths, region->count, window);
    outline_region(mask, region, (pixel_pen){.width = 1});
}

static void paint_region(const raster_job *job, coverage *mask, burin_layer layer,
                         const shape *region) {
    pixel_window window = window_overlap(region->reach, mask->strip);
    if (window_is_empty(window))
        return;
    bool is_face = layer_traits_of(layer)->has_path_colors;
    burin_color fill = is_face ? region->paths->color : job->drawing->layers[layer].pen.color;
    pixel_pen pen = layer_pixel_pen(job, layer);
    if (is_face && mask->smooth && fill.a == UINT8_MAX)
        cover_to_the_seams(mask, region, window);
    else
        coverage_fill(mask, region->paths, region->count, window);
    paint_coverage(&job->band, mask, window, fill);
    if (pen.width == 0)
        return;
    outline_region(mask, region, pen);
    paint_coverage(&job->band, mask, window, line_ink(job, is_face ? layer : BURIN_LAYER_VISIBLE));
}

static void cover_notes(const raster_job *job, coverage *mask, burin_layer layer) {
    const shape_array *shapes = &job->note_shapes[layer];
    for (size_t i = 0; i < shapes->count; i++) {
        const shape *region = &shapes->items[i];
        pixel_window window = window_overlap(region->reach, mask->strip);
        if (!window_is_empty(window))
            coverage_fill(mask, region->paths, region->count, window);
    }
    for (size_t i = 0; i < job->small_texts[layer].paths.count; i++)
        coverage_stroke(mask, &job->small_texts[layer].paths.items[i], (pixel_pen){.width = 1});
}

static burin_status paint_layer(const raster_job *job, coverage *mask, burin_layer layer) {
    const shape_array *shapes = &job->shapes[layer];
    if (drawing_fills_layer(job->drawing, layer)) {
        for (size_t i = 0; i < shapes->count; i++)
            paint_region(job, mask, layer, &shapes->items[i]);
        return BURIN_OK;
    }
    pixel_pen pen = layer_pixel_pen(job, layer);
    if (shapes->count + annotations_count(&job->drawing->layers[layer].notes) == 0 ||
        pen.width == 0)
        return BURIN_OK;
    for (size_t i = 0; i < shapes->count; i++)
        if (!window_is_empty(window_overlap(shapes->items[i].reach, mask->strip))) {
            TRY(context_poll(job->context)); /* a wide pen's close dashes are slow */
            coverage_stroke(mask, shapes->items[i].paths, pen);
        }
    cover_notes(job, mask, layer);
    paint_coverage(&job->band, mask, mask->strip, line_ink(job, layer));
    return BURIN_OK;
}

static size_t strip_pixels(const raster_job *job) {
    return (size_t)job->options.width * STRIP_ROWS;
}

static burin_status paint_strip(void *data, chunk part) {
    const raster_job *job = data;
    coverage mask = {.where = job->where,
                     .smooth = job->options.finish == BURIN_FINISH_SMOOTH,
                     .strip = band_strip(&job->band, job->options.width, part),
                     .amounts = job->amounts + part.worker * strip_pixels(job),
                     .flips = job->flips + part.worker * strip_pixels(job)};
    if (!job->options.overlay)
        paint_rows(&job->band, mask.strip, job->options.background);
    for (int order = 0; order < BURIN_LAYER_COUNT; order++)
        TRY(paint_layer(job, &mask, layer_painted_at(order)));
    if (job->options.finish == BURIN_FINISH_ONE_BIT)
        paint_dither(&job->band, mask.strip);
    return BURIN_OK;
}

static pixel_window shape_reach(const raster_job *job, shape found, double pen_width) {
    vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < found.count; i++)
        bounds_extend(&low, &high, found.paths[i].points, found.paths[i].count);
    pixel_window band = {0, job->band.top, job->options.width, job->band.top + job->band.rows};
    vec2 corners[2] = {placed(job->where, low), placed(job->where, high)};
    return window_around(corners, 2, pen_width / 2 + 2, band);
}

static burin_status add_shapes(const raster_job *job, const drawing_layer *own, bool are_regions,
                               double pen_width, shape_array *shapes) {
    for (size_t first = 0, end = 0; first < own->paths.count; first = end) {
        end = are_regions ? layer_region_end(own, first) : first + 1;
        shape found = {.paths = own->paths.items + first, .count = end - first};
        found.reach = shape_reach(job, found, pen_width);
        if (!window_is_empty(found.reach))
            TRY(ARRAY_PUSH(job->context, shapes, found));
    }
    return BURIN_OK;
}

static burin_status trace_notes(raster_job *job, burin_layer layer) {
    const annotations *notes = &job->drawing->layers[layer].notes;
    double pixel = 1 / job->where.scale, tolerance = GLYPH_TOLERANCE * pixel;
    for (size_t i = 0; i < notes->texts.count; i++) {
        annotations one = {.texts = {&notes->texts.items[i], .count = 1}};
        if (job->options.finish != BURIN_FINISH_SMOOTH &&
            one.texts.items->height < LEAST_FILLED_TEXT * pixel)
            TRY(layer_add_note_strokes(job->context, &job->small_texts[layer], &one, tolerance,
                                       pixel));
        else
            TRY(layer_add_note_regions(job->context, &job->notes[layer], &one, tolerance));
    }
    return layer_add_note_regions(job->context, &job->notes[layer],
                                  &(annotations){.solids = notes->solids}, tolerance);
}

static burin_status find_shapes(raster_job *job, burin_layer layer) {
    const drawing_layer *own = &job->drawing->layers[layer];
    TRY(add_shapes(job, own, drawing_fills_layer(job->drawing, layer),
                   layer_pixel_pen(job, layer).width, &job->shapes[layer]));
    TRY(trace_notes(job, layer));
    return add_shapes(job, &job->notes[layer], true, 0, &job->note_shapes[layer]);
}

static burin_status paint_band(burin_context *context, raster_job *job) {
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        TRY(find_shapes(job, layer));
    TRY(ALLOCATE_ZEROED(context, job->amounts, worker_count(context) * strip_pixels(job)));
    TRY(ALLOCATE_ZEROED(context, job->flips, worker_count(context) * strip_pixels(job)));
    return parallel_for(context, (size_t)job->band.rows, STRIP_ROWS, paint_strip, job);
}

static burin_status place_drawing(burin_context *context, raster_job *job) {
    burin_raster_options *options = &job->options;
    vec2 size = job->drawing->size;
    job->where = (placement){.scale = 1};
    if (options->width == 0 && options->height == 0) {
        options->width = (int)lesser(ceil(size.x), BURIN_MAX_SIDE + 1);
        options->height = (int)lesser(ceil(size.y), BURIN_MAX_SIDE + 1);
    } else {
        vec2 picture = {options->width, options->height};
        job->where.scale = lesser(picture.x / size.x, picture.y / size.y);
        job->where.offset = vec2_scale(vec2_step(picture, size, -job->where.scale), 0.5);
    }
    if (options->width < 1 || options->width > BURIN_MAX_SIDE || options->height < 1 ||
        options->height > BURIN_MAX_SIDE)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a picture's sides must be 1 to %d pixels",
                    BURIN_MAX_SIDE);
    return BURIN_OK;
}

static burin_status read_request(burin_context *context, const burin_raster_options *options,
                                 const burin_target *target, raster_job *job) {
    TRY(options_read(context, &job->options, options, "burin_raster_options"));
    if ((unsigned)job->options.finish > BURIN_FINISH_ONE_BIT)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no finish %d", job->options.finish);
    TRY(place_drawing(context, job));
    TRY(render_target_read(context, target, job->options.width, job->options.height, &job->band));
    if (target_has_data_pass(&job->band))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a drawing has colours, and no other pass");
    return BURIN_OK;
}

burin_status burin_drawing_rasterize(burin_context *context, const burin_drawing *drawing,
                                     const burin_raster_options *options,
                                     const burin_target *target) {
    REQUIRE(context, drawing);
    REQUIRE(context, target);
    raster_job job = {.context = context, .drawing = drawing, .options = raster_defaults};
    TRY(read_request(context, options, target, &job));
    stage timer = stage_begin(context, "inking");
    burin_status status = paint_band(context, &job);
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        ARRAY_FREE(&job.shapes[layer]);
        ARRAY_FREE(&job.note_shapes[layer]);
        layer_clear(&job.notes[layer]);
        layer_clear(&job.small_texts[layer]);
    }
    memory_free(job.amounts);
    memory_free(job.flips);
    return stage_end(context, &timer, status);
}
