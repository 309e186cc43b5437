#include "drawing/text/glyph_paths.h"

#include "base/context.h"
#include "base/utf8.h"
#include "drawing/text/font.h"
#include "drawing/text/layout.h"

enum { MOST_CURVE_STEPS = 32, MOST_TURNS = 1000 };

typedef struct tracer {
    burin_context *context;
    drawing_layer *layer;
    double tolerance;
    double spacing; /* 0 for regions */
    point_array path;
    uint32_t region;
} tracer;

static burin_status add_point(tracer *job, vec2 point) {
    return ARRAY_PUSH(job->context, &job->path, point);
}

static burin_status end_path(tracer *job) {
    burin_path path = {job->path.items, job->path.count, BURIN_NONE, .region = job->region};
    job->path.count = 0;
    return path.count > 1 ? layer_add_path(job->context, job->layer, path) : BURIN_OK;
}

/* The points between its ends. In n steps it strays by a quarter of `bend` over n squared. */
static burin_status add_curve(tracer *job, vec2 from, vec2 control, vec2 to) {
    double bend = vec2_distance(vec2_add(from, to), vec2_scale(control, 2));
    int steps = (int)lesser(ceil(sqrt(bend / (4 * job->tolerance))), MOST_CURVE_STEPS);
    for (int i = 1; i < steps; i++) {
        double share = (double)i / steps;
        TRY(add_point(
            job, vec2_mix(vec2_mix(from, control, share), vec2_mix(control, to, share), share)));
    }
    return BURIN_OK;
}

static vec2 place_of(text_frame frame, font_point point) {
    return text_frame_point(frame, point.x, point.y);
}

static burin_status add_contour(tracer *job, text_frame frame, const font_contour *contour) {
    job->region += contour_point(contour, 0).kind == FONT_START;
    for (size_t i = 0; i < contour->count; i++) {
        font_point point = contour_point(contour, i);
        if (point.kind == FONT_CONTROL)
            TRY(add_curve(job, place_of(frame, contour_point(contour, i - 1)),
                          place_of(frame, point), place_of(frame, contour_point(contour, i + 1))));
        else
            TRY(add_point(job, place_of(frame, point)));
    }
    return end_path(job);
}

static burin_status add_text(tracer *job, const burin_text *text) {
    text_frame frame = text_frame_of(text);
    for (const char *next = text->string; *next;) {
        const font_glyph *glyph = font_glyph_of(utf8_next(&next));
        font_run run = job->spacing > 0 ? glyph_strokes(glyph) : glyph_outline(glyph);
        for (size_t i = 0; i < run.count; i++)
            TRY(add_contour(job, frame, &run.contours[i]));
        frame.origin = text_frame_point(frame, glyph->advance, 0);
    }
    return context_poll(job->context);
}

/* How many copies of its outline, each smaller about `centre`, leave no gap wider than the pen. */
static int turns_to_fill(const solid_shape *solid, vec2 centre, double spacing) {
    double farthest = 0;
    for (size_t i = 0; i < solid->count; i++) {
        vec2 side = vec2_unit(vec2_sub(solid->corners[(i + 1) % solid->count], solid->corners[i]));
        farthest = greater(farthest, fabs(vec2_cross(side, vec2_sub(centre, solid->corners[i]))));
    }
    return (int)clamp(ceil(farthest / spacing), 1, MOST_TURNS);
}

/* A pen goes round and inward, without being lifted. */
static burin_status add_solid(tracer *job, const solid_shape *solid) {
    vec2 centre = {0, 0};
    for (size_t i = 0; i < solid->count; i++)
        centre = vec2_step(centre, solid->corners[i], 1.0 / (double)solid->count);
    int turns = job->spacing > 0 ? turns_to_fill(solid, centre, job->spacing) : 1;
    for (int turn = 0; turn < turns; turn++)
        for (size_t i = 0; i <= solid->count; i++)
            TRY(add_point(job, vec2_mix(solid->corners[i < solid->count ? i : 0], centre,
                                        (double)turn / turns)));
    if (job->spacing > 0)
        TRY(add_point(job, centre));
    job->region++;
    return end_path(job);
}

static burin_status add_notes(tracer job, const annotations *notes) {
    job.region = (uint32_t)job.layer->paths.count; /* past those of an earlier call */
    burin_status status = BURIN_OK;
    for (size_t i = 0; status == BURIN_OK && i < notes->solids.count; i++)
        status = add_solid(&job, &notes->solids.items[i]);
    for (size_t i = 0; status == BURIN_OK && i < notes->texts.count; i++)
        status = add_text(&job, &notes->texts.items[i]);
    ARRAY_FREE(&job.path);
    return status;
}

burin_status layer_add_note_regions(burin_context *context, drawing_layer *layer,
                                    const annotations *notes, double tolerance) {
    return add_notes((tracer){context, layer, .tolerance = tolerance}, notes);
}

burin_status layer_add_note_strokes(burin_context *context, drawing_layer *layer,
                                    const annotations *notes, double tolerance, double spacing) {
    return add_notes((tracer){context, layer, tolerance, .spacing = spacing}, notes);
}
