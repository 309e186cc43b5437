#include "write/vector_formats.h"

#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "burin/plot.h"
#include "write/output.h"
#include "write/section_outlines.h"

/* Anti-aliased neighbours let the paper show between them, unless each spreads by this much. */
static const double SEAM_COVER_WIDTH = 0.75;

static const burin_vector_options vector_defaults = {
    .size = sizeof vector_defaults, .pen_up = "G0 Z3", .pen_down = "G1 Z0", .feed = 2000};
DEFINE_DEFAULTS(burin_vector_options, vector_defaults)

#ifndef BURIN_WITH_PDF
burin_status write_pdf(vector_job *job) {
    return FAIL(job->out.context, BURIN_ERROR_UNSUPPORTED,
                "%s: this burin was built without PDF: install libharu (Debian's libhpdf-dev), and "
                "build it with -DBURIN_PDF=ON",
                burin_output_name(job->out.output));
}
#endif

typedef struct vector_format {
    burin_status (*write)(vector_job *job);
    bool names_layers, is_for_pens;
} vector_format;

static const vector_format formats[] = {
    [BURIN_VECTOR_SVG] = {.write = write_svg, .names_layers = true},
    [BURIN_VECTOR_PDF] = {.write = write_pdf},
    [BURIN_VECTOR_DXF] = {.write = write_dxf, .names_layers = true},
    [BURIN_VECTOR_HPGL] = {.write = write_hpgl, .is_for_pens = true},
    [BURIN_VECTOR_GCODE] = {.write = write_gcode, .is_for_pens = true}};

size_t region_end(const vector_job *job, const path_group *group, size_t first) {
    uint32_t region = group_path(job, group, first)->region;
    size_t end = first + 1;
    while (end < group->count && group_path(job, group, end)->region == region)
        end++;
    return end;
}

region_paint paint_of_region(const vector_job *job, burin_layer layer, const burin_path *first) {
    const burin_pen *pen = layer_pen(job, layer);
    if (!layer_traits_of(layer)->has_path_colors)
        return (region_paint){pen->color, layer_pen(job, BURIN_LAYER_VISIBLE)->color, pen->width};
    if (pen->width > 0 || first->color.a < UINT8_MAX)
        return (region_paint){first->color, pen->color, pen->width};
    return (region_paint){first->color, first->color, SEAM_COVER_WIDTH};
}

/* Keys are one more than the object's number, so that BURIN_NONE wraps round and comes first. */
static burin_status sort_members(vector_job *job, burin_layer layer) {
    const drawing_layer *source = &job->drawing->layers[layer];
    bool by_object = job->options.by_object && !drawing_fills_layer(job->drawing, layer);
    TRY(ALLOCATE(job->out.context, job->members[layer], source->paths.count));
    for (uint32_t i = 0; i < source->paths.count; i++)
        job->members[layer][i] = (keyed){by_object ? source->paths.items[i].object + 1 : 0, i};
    return by_object ? radix_sort(job->out.context, job->members[layer], source->paths.count)
                     : BURIN_OK;
}

static burin_status group_paths(vector_job *job) {
    size_t taken[BURIN_LAYER_COUNT] = {0};
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        TRY(sort_members(job, layer));
    for (uint32_t key = 0; key <= job->drawing->object_count; key++)
        for (int order = 0; order < BURIN_LAYER_COUNT; order++) {
            burin_layer layer = layer_painted_at(order);
            path_group group = {layer, key - 1, job->members[layer] + taken[layer], 0};
            size_t left = job->drawing->layers[layer].paths.count - taken[layer];
            while (group.count < left && group.members[group.count].key == key)
                group.count++;
            taken[layer] += group.count;
            annotations notes = group_notes(job, &group);
            if (group.count + annotations_count(&notes) > 0 &&
                drawing_shows_layer(job->drawing, layer))
                TRY(ARRAY_PUSH(job->out.context, &job->groups, group));
        }
    return BURIN_OK;
}

static burin_status write_format(vector_job *job) {
    if ((size_t)job->options.format >= COUNT_OF(formats))
        return FAIL(job->out.context, BURIN_ERROR_ARGUMENT, "there is no vector format %d",
                    job->options.format);
    const vector_format *format = &formats[job->options.format];
    job->options.by_object = job->options.by_object && format->names_layers;
    if (format->is_for_pens && !job->drawing->is_plot) {
        TRY(burin_drawing_plot(job->out.context, job->drawing, NULL, &job->plot));
        job->drawing = job->plot;
    }
    if (job->options.format == BURIN_VECTOR_DXF &&
        outlines_replace_lines(job->drawing, job->options.by_object)) {
        TRY(thinned_drawing_make(job->out.context, job->drawing, &job->thinned));
        job->drawing = &job->thinned;
    }
    TRY(group_paths(job));
    TRY(format->write(job));
    return job->out.status;
}

burin_status burin_write_drawing(burin_context *context, burin_output *output,
                                 const burin_drawing *drawing,
                                 const burin_vector_options *options) {
    REQUIRE(context, output);
    output_begin_document(output);
    REQUIRE(context, drawing);
    vector_job job = {.drawing = drawing,
                      .options = vector_defaults,
                      .out = {.context = context, .output = output}};
    TRY(options_read(context, &job.options, options, "burin_vector_options"));
    stage timer = stage_begin(context, "write");
    burin_status status = output_end_document(output, write_format(&job));
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        memory_free(job.members[layer]);
    ARRAY_FREE(&job.groups);
    burin_drawing_destroy(job.plot);
    thinned_drawing_clear(&job.thinned);
    return stage_end(context, &timer, status);
}
