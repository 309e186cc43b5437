#include "burin/plot.h"

#include "base/color.h"
#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "compose/plot/tour.h"
#include "drawing/arcs/arcs.h"
#include "drawing/strokes/dashes.h"
#include "drawing/strokes/fill_lines.h"
#include "drawing/strokes/strokes.h"
#include "drawing/text/glyph_paths.h"

/* A fill that covers less than this is left as bare paper. */
static const double PALEST_FILL = 0.06;
static const double STIPPLE_DOT = 0.025;           /* at most, in picture units */
static const double FINEST = 1e-4, COARSEST = 100; /* millimetres */

static const burin_plot_options plot_defaults = {
    .size = sizeof plot_defaults, .tolerance = 0.03, .min_length = 0.25, .fill_width = 0.3};
DEFINE_DEFAULTS(burin_plot_options, plot_defaults)

static const burin_plot_totals totals_defaults = {.size = sizeof totals_defaults};
DEFINE_DEFAULTS(burin_plot_totals, totals_defaults)

typedef struct plotter {
    burin_context *context;
    const burin_drawing *source;
    burin_plot_options options;
    burin_drawing *plot;
    drawing_layer ruled, cleaned, dashed; /* the layer in hand, after each step */
    segment2_array segments;
    vec2 pen_place;
} plotter;

static double coverage_of(burin_color color) {
    return (1 - (double)color_brightness(color) / UINT8_MAX) * color.a / UINT8_MAX;
}

static burin_status rule_fills(plotter *job, burin_layer layer) {
    const drawing_layer *fills = &job->source->layers[layer];
    const burin_path *paths = fills->paths.items;
    const layer_traits *traits = layer_traits_of(layer);
    ruling lines = {.through = vec2_scale(job->source->size, 0.5), .angle = traits->ruling_angle};
    for (size_t first = 0, end = 0; first < fills->paths.count; first = end) {
        end = layer_region_end(fills, first);
        for (size_t i = first; i < end && fills->pen.width > 0; i++)
            TRY(layer_add_path(job->context, &job->ruled, paths[i]));
        double coverage =
            coverage_of(traits->has_path_colors ? paths[first].color : fills->pen.color);
        if (coverage < PALEST_FILL)
            continue;
        lines.spacing = job->options.fill_width / job->source->unit / coverage;
        TRY(layer_add_fill_lines(job->context, &job->ruled, paths + first, end - first, lines));
    }
    return BURIN_OK;
}

static burin_status clean_strokes(plotter *job, const drawing_layer *strokes, double longest_dot) {
    double tolerance = job->options.tolerance / job->source->unit;
    stroke_limits limits = {.reach = tolerance / 2,
                            .tolerance = tolerance / 2,
                            .shortest = job->options.min_length / job->source->unit};
    job->segments.count = 0;
    for (size_t i = 0; i < strokes->paths.count; i++) {
        const burin_path *path = &strokes->paths.items[i];
        if (polyline_length(path->points, path->count) <= longest_dot) {
            TRY(layer_add_path(job->context, &job->cleaned, *path));
            continue;
        }
        for (size_t j = 1; j < path->count; j++)
            TRY(ARRAY_PUSH(job->context, &job->segments,
                           (segment2){.a = path->points[j - 1],
                                      .b = path->points[j],
                                      .object = path->object,
                                      .source = layer_source(strokes, path, j - 1)}));
    }
    return join_strokes(job->context, &job->segments, limits, &job->cleaned);
}

/* They are not cleaned, which would take the dots off their letters. */
static burin_status add_notes(plotter *job, drawing_layer *strokes, burin_layer layer) {
    const drawing_layer *own = &job->source->layers[layer];
    double unit = job->source->unit;
    return layer_add_note_strokes(job->context, strokes, &own->notes, job->options.tolerance / unit,
                                  lesser(job->options.fill_width / unit, own->pen.width));
}

static burin_status plot_layer(plotter *job, burin_layer layer) {
    const drawing_layer *strokes = &job->source->layers[layer];
    burin_pen *pen = &job->plot->layers[layer].pen;
    if (!drawing_shows_layer(job->source, layer))
        return BURIN_OK;
    if (drawing_fills_layer(job->source, layer)) {
        TRY(rule_fills(job, layer));
        strokes = &job->ruled;
        pen->width = job->options.fill_width / job->source->unit;
        pen->color.a = UINT8_MAX;
        if (coverage_of(pen->color) < PALEST_FILL) /* only its outlines are left */
            pen->color = job->source->layers[BURIN_LAYER_VISIBLE].pen.color;
    }
    TRY(clean_strokes(job, strokes, layer == BURIN_LAYER_HATCH ? STIPPLE_DOT : 0));
    drawing_layer *ready = &job->cleaned;
    if (pen_is_dashed(pen)) {
        TRY(layer_add_dashes(job->context, &job->dashed, ready, pen));
        ready = &job->dashed;
        pen->dash = pen->gap = pen->dot = 0;
    }
    TRY(add_notes(job, ready, layer));
    return layer_add_toured(job->context, &job->plot->layers[layer], ready, &job->pen_place);
}

static bool is_usable(double millimetres) {
    return millimetres >= FINEST && millimetres <= COARSEST;
}

static burin_status make_plot(plotter *job) {
    const burin_plot_options *options = &job->options;
    if (!is_usable(options->tolerance) || !is_usable(options->fill_width) ||
        !(options->min_length >= 0))
        return FAIL(job->context, BURIN_ERROR_ARGUMENT,
                    "a plot's tolerance and fill width must be from 0.0001 to 100 mm, and its "
                    "min_length 0 or more");
    TRY(drawing_create_like(job->context, job->source, &job->plot));
    job->plot->is_plot = true;
    job->pen_place = (vec2){0, job->source->size.y};
    for (int order = 0; order < BURIN_LAYER_COUNT; order++) {
        burin_status status = plot_layer(job, layer_painted_at(order));
        layer_clear(&job->ruled);
        layer_clear(&job->cleaned);
        layer_clear(&job->dashed);
        TRY(status);
    }
    TRY(drawing_find_arcs(job->context, job->plot, options->tolerance / job->source->unit));
    burin_plot_totals totals = totals_defaults;
    burin_drawing_measure(job->plot, &totals);
    stats_count(job->context, "ink, mm", round(totals.ink));
    stats_count(job->context, "pen-up travel, mm", round(totals.travel));
    stats_count(job->context, "pen lifts", (double)totals.lifts);
    return BURIN_OK;
}

burin_status burin_drawing_plot(burin_context *context, const burin_drawing *drawing,
                                const burin_plot_options *options, burin_drawing **plotted) {
    if (plotted)
        *plotted = NULL;
    REQUIRE(context, plotted);
    REQUIRE(context, drawing);
    plotter job = {.context = context, .source = drawing, .options = plot_defaults};
    TRY(options_read(context, &job.options, options, "burin_plot_options"));
    stage timer = stage_begin(context, "plot");
    burin_status status = make_plot(&job);
    ARRAY_FREE(&job.segments);
    if (status == BURIN_OK)
        *plotted = job.plot;
    else
        burin_drawing_destroy(job.plot);
    return stage_end(context, &timer, status);
}

void burin_drawing_measure(const burin_drawing *drawing, burin_plot_totals *totals) {
    burin_plot_totals sum = totals_defaults;
    const vec2 *last = NULL;
    for (int order = 0; drawing && order < BURIN_LAYER_COUNT; order++) {
        burin_layer layer = layer_painted_at(order);
        if (drawing_fills_layer(drawing, layer) || !drawing_shows_layer(drawing, layer))
            continue;
        const burin_path *path;
        for (size_t i = 0; (path = burin_drawing_path(drawing, layer, i)); i++) {
            sum.ink += polyline_length(path->points, path->count) * drawing->unit;
            sum.travel += last ? vec2_distance(*last, path->points[0]) * drawing->unit : 0;
            sum.lifts++;
            last = &path->points[path->count - 1];
        }
    }
    if (totals)
        options_write(totals, &sum);
}
