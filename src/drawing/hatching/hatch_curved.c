/* Hatches the sampled surfaces, in lines that follow their form. */
#include "base/context.h"
#include "base/parallel.h"
#include "drawing/form/bending.h"
#include "drawing/form/ridges.h"
#include "drawing/hatching/flow.h"
#include "drawing/hatching/hatch.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 12 };

/* No light makes a tone darker than this. */
static const double shadow_tone = -0.12;

typedef struct curved_job {
    const sample_grid *samples;
    const hatch_plan *plan;
    quad *normals, *broad_normals, *dark, *flow;
    line_map lines;
    atomic_bool has_paint;
} curved_job;

/* Less light finds its way into a sculpt's hollows, such as the socket of an eye. */
static double hollow_darkness(const curved_job *job, uint32_t number) {
    const double to_a_radian_across_the_figure = 0.045, slight = 0.08, most = 0.4;
    const sample_grid *samples = job->samples;
    if (!is_sculpted(samples->model, samples->items[number].triangle))
        return 0;
    bending broad = bending_at(samples, job->broad_normals, number);
    double hollowness = -(broad.least + broad.most / 2) * samples->figure_size;
    return clamp(to_a_radian_across_the_figure * hollowness - slight, 0, most);
}

static burin_status set_tones(void *argument, chunk part) {
    curved_job *job = argument;
    const sample_grid *samples = job->samples;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        vec3 toward = viewpoint_toward(samples->model->light, samples->items[i].point);
        double cosine = vec3_dot(vec3_unit(vec3_from_quad(job->normals[i])), vec3_unit(toward));
        cosine = mix(greater(cosine - hollow_darkness(job, i), shadow_tone), shadow_tone,
                     job->dark[i][DARK_SHADOW]);
        job->flow[i][FLOW_TONE] = (float)painted_cosine(cosine, job->dark[i][DARK_PAINT]);
        if (job->dark[i][DARK_PAINT] > 0 && !job->has_paint)
            job->has_paint = true;
    }
    return BURIN_OK;
}

static burin_status find_flow(curved_job *job) {
    const double widths_to_a_figure = 55, broad_widths = 35, edge_width = 0.8;
    const sample_grid *samples = job->samples;
    burin_context *context = samples->model->context;
    TRY(field_copy(samples, samples->normals, &job->normals));
    TRY(field_copy(samples, samples->normals, &job->broad_normals));
    TRY(ALLOCATE(context, job->dark, samples->count));
    TRY(ALLOCATE(context, job->flow, samples->count));
    TRY(find_shadows_and_paint(samples, &job->plan->paint, job->dark));
    field_blur blurs[] = {{job->normals, samples->figure_size / widths_to_a_figure},
                          {job->broad_normals, samples->figure_size / broad_widths},
                          {job->dark, edge_width}};
    TRY(fields_blur(samples, blurs, COUNT_OF(blurs)));
    TRY(find_flow_directions(samples, job->broad_normals, job->flow));
    return parallel_for(context, samples->count, GRAIN, set_tones, job);
}

/* An eye or a patch is too small for a few lines to show its shape, so its edge is drawn too. */
static burin_status outline_paint(curved_job *job, burin_drawing *drawing) {
    const ridge_rule rule = {.start = 0.16, .stop = 0.08, .shortest = 12};
    const sample_grid *samples = job->samples;
    TRY(line_map_make(samples, 1, drawing, &job->lines));
    for (uint32_t i = 0; i < samples->count; i++) {
        vec2 slope = {field_slope(samples, job->dark, i, SIDE_LEFT)[DARK_PAINT],
                      field_slope(samples, job->dark, i, SIDE_ABOVE)[DARK_PAINT]};
        vec2 across = angle_doubled(slope);
        job->flow[i] = quad_from_vec3((vec3){across.x, across.y, vec2_length(slope)});
    }
    return trace_ridges(&job->lines, job->flow, rule, &drawing->layers[BURIN_LAYER_HATCH]);
}

/* Only paint is dark enough for the later layers: they cross it in shade, or where it is black. */
static burin_status hatch_flow(curved_job *job, burin_drawing *drawing) {
    double spacing = job->plan->spacing;
    const streamline_rule layers[] = {{spacing, {0.03, 0.22, 0.4}, 0},
                                      {spacing, {-0.3, -0.3, -0.3}, 90},
                                      {0.7 * spacing, {-0.4, -0.4, -0.4}, 45}};
    TRY(find_flow(job));
    for (size_t i = 0; i < (job->has_paint ? COUNT_OF(layers) : 1); i++)
        TRY(add_streamlines(job->samples, job->flow, layers[i],
                            &drawing->layers[BURIN_LAYER_HATCH]));
    return job->has_paint ? outline_paint(job, drawing) : BURIN_OK;
}

burin_status hatch_curved(const hatch_plan *plan, const sample_grid *samples,
                          burin_drawing *drawing) {
    curved_job job = {.samples = samples, .plan = plan};
    burin_status status = hatch_flow(&job, drawing);
    memory_free(job.normals);
    memory_free(job.broad_normals);
    memory_free(job.dark);
    memory_free(job.flow);
    memory_free(job.lines.nearness);
    return status;
}
