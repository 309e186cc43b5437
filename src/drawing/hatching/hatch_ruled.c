/* The eye's fan through a line of the picture finds the surface under it, and the light's fans
 * through that surface find what is dark. */
#include "base/clip.h"
#include "base/collect.h"
#include "base/context.h"
#include "drawing/hatching/hatch.h"
#include "drawing/strokes/strokes.h"

enum { GRAIN = 4 };

typedef struct ruling_job {
    const draw_model *model;
    const paint_scale *paint;
    ruled_area area;
    double spacing;
    vec2 centre, way, across;
    long reach; /* lines to either side of the centre */
    double depth;
} ruling_job;

typedef struct ruler {
    const ruling_job *job;
    cast_scratch scratch;
    segment3_array dark;
    segment2_array *found;
    vec2 through;    /* a point of the line in hand */
    interval stroke; /* being drawn, in picture units along it */
    uint32_t object;
} ruler;

static burin_status end_stroke(ruler *pen) {
    const draw_model *model = pen->job->model;
    if (!(pen->stroke.to - pen->stroke.from >= shortest_hatch(model)))
        return BURIN_OK;
    vec2 corner = {0, 0}, size = view_size(&model->seen);
    segment2 added = {
        vec2_clamp(vec2_step(pen->through, pen->job->way, pen->stroke.from), corner, size),
        vec2_clamp(vec2_step(pen->through, pen->job->way, pen->stroke.to), corner, size),
        .object = pen->object, .layer = BURIN_LAYER_HATCH};
    return ARRAY_PUSH(model->context, pen->found, added);
}

static double place_along(const ruler *pen, vec3 point) {
    return vec2_dot(vec2_sub(view_project(&pen->job->model->seen, point), pen->through),
                    pen->job->way);
}

static burin_status draw_dark_parts(ruler *pen, uint32_t object) {
    for (size_t i = 0; i < pen->dark.count; i++) {
        double from = place_along(pen, pen->dark.items[i].a);
        if (from - pen->stroke.to > 2 * shortest_hatch(pen->job->model) || object != pen->object) {
            TRY(end_stroke(pen));
            pen->stroke.from = from;
            pen->object = object;
        }
        pen->stroke.to = place_along(pen, pen->dark.items[i].b);
    }
    return BURIN_OK;
}

static bool fan_under(const ruling_job *job, vec2 through, ray_fan *fan) {
    const view *seen = &job->model->seen;
    vec2 size = view_size(seen);
    vec2 middle = vec2_step(through, job->across, HATCH_LINE_OFFSET);
    vec2 from = vec2_step(middle, job->way, -vec2_length(size));
    vec2 to = vec2_step(middle, job->way, vec2_length(size));
    return clip_to_rectangle(&from, &to, (vec2){0, 0}, size) &&
           model_eye_fan(job->model,
                         (segment3){view_unproject(seen, from, job->depth),
                                    view_unproject(seen, to, job->depth)},
                         fan);
}

/* Extends the surface span `*last` over those after it that can be shaded with it. */
static segment3 take_run(const ruler *pen, const ray_fan *fan, size_t *last) {
    const draw_model *model = pen->job->model;
    const span *spans = pen->scratch.spans.items;
    uint32_t triangle = spans[*last].triangle;
    segment3 run = span_in_space(fan, &spans[*last]);
    for (double gap = model_contact_distance(model, run.a) / 2;
         *last + 1 < pen->scratch.spans.count; ++*last) {
        segment3 next = span_in_space(fan, &spans[*last + 1]);
        if (vec3_distance(run.b, next.a) > gap ||
            !hatches_as_one(model, triangle, spans[*last + 1].triangle, (segment3){run.a, next.b}))
            break;
        run.b = next.b;
    }
    return run;
}

static burin_status rule_line(ruler *pen, long number) {
    const ruling_job *job = pen->job;
    darkness rule = {job->area == RULE_TONE ? tone_threshold((double)number) : EDGE_OF_SHADE,
                     job->area != RULE_CAST_SHADOW};
    ray_fan fan;
    pen->through = vec2_step(job->centre, job->across, (double)number * job->spacing);
    pen->stroke = (interval){-INFINITY, -INFINITY};
    if (!fan_under(job, pen->through, &fan))
        return BURIN_OK;
    TRY(context_poll(job->model->context));
    TRY(cast_envelope(&pen->scratch, &fan, 0));
    for (size_t i = 0; i < pen->scratch.spans.count; i++) {
        const span *seen = &pen->scratch.spans.items[i];
        if (job->area == RULE_GROUND_SHADOW && seen->triangle != GROUND)
            continue;
        lit_face face = light_face(job->model, seen->triangle);
        pen->dark.count = 0;
        TRY(find_painted_dark_parts(&pen->scratch, job->paint, &face, take_run(pen, &fan, &i), rule,
                                    &pen->dark));
        TRY(draw_dark_parts(pen, model_path_object(job->model, seen->triangle)));
    }
    return end_stroke(pen);
}

static burin_status rule_chunk(void *argument, chunk part, void *found) {
    const ruling_job *job = argument;
    ruler pen = {.job = job, .scratch = {.model = job->model}, .found = found};
    burin_status status = BURIN_OK;
    for (size_t i = part.begin; i < part.end && status == BURIN_OK; i++)
        status = rule_line(&pen, (long)i - job->reach);
    cast_scratch_clear(&pen.scratch);
    ARRAY_FREE(&pen.dark);
    return status;
}

burin_status hatch_ruled(const hatch_plan *plan, ruled_area area, double angle, double spacing,
                         burin_drawing *drawing) {
    const draw_model *model = plan->model;
    const paint_scale unpainted = {model, 0};
    vec2 turn = vec2_at_angle(angle);
    ruling_job job = {.model = model,
                      .paint = area == RULE_TONE ? &plan->paint : &unpainted,
                      .area = area,
                      .spacing = spacing,
                      .centre = vec2_scale(drawing->size, 0.5),
                      .way = {turn.x, -turn.y},
                      .across = {turn.y, turn.x},
                      .depth = model_middle_depth(model)};
    job.reach = (long)((fabs(turn.y) * job.centre.x + fabs(turn.x) * job.centre.y) / spacing);
    segment2_array strokes = {0};
    burin_status status =
        COLLECT(model->context, (size_t)(2 * job.reach + 1), GRAIN, rule_chunk, &job, &strokes);
    if (status == BURIN_OK)
        status = add_separate_strokes(model->context, &strokes, drawing->layers);
    ARRAY_FREE(&strokes);
    return status;
}
