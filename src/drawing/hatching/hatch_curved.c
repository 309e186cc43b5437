#include "drawing/hatching/hatch_curved.h"

#include "base/context.h"
#include "base/parallel.h"
#include "drawing/form/bending.h"
#include "drawing/form/ridges.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 11 };

/* No light makes a tone darker than this. */
static const double shadow_tone = -0.12;

typedef struct flow_job {
    curved_hatching *hatching;
    quad *normals, *broad_normals, *unshadowed; /* coarse */
    quad *dark;
} flow_job;

/* Less light finds its way into a sculpt's hollows, such as the socket of an eye. */
static double hollow_darkness(const flow_job *job, uint32_t number) {
    const double to_a_radian_across_the_figure = 0.045, slight = 0.08, most = 0.4;
    const sample_grid *samples = &job->hatching->coarse->samples;
    if (!is_sculpted(samples->model, samples->items[number].triangle))
        return 0;
    bending broad = bending_at(samples, job->broad_normals, number);
    double hollowness = -(broad.least + broad.most / 2) * samples->figure_size;
    return clamp(to_a_radian_across_the_figure * hollowness - slight, 0, most);
}

static burin_status set_tones(void *argument, chunk part) {
    const flow_job *job = argument;
    const sample_grid *samples = &job->hatching->coarse->samples;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        vec3 toward = viewpoint_toward(samples->model->light, samples->items[i].point);
        double cosine = vec3_dot(vec3_unit(vec3_from_quad(job->normals[i])), vec3_unit(toward));
        job->unshadowed[i][FLOW_TONE] = (float)(cosine - hollow_darkness(job, i));
    }
    return BURIN_OK;
}

static burin_status darken_tones(void *argument, chunk part) {
    const flow_job *job = argument;
    curved_hatching *hatching = job->hatching;
    const sample_grid *samples = hatching->coarse->fine;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        quad value = coarse_field_at(hatching->coarse, job->unshadowed, i);
        quad dark = field_softened(samples, job->dark, i);
        vec2 doubled = {value[FLOW_X], value[FLOW_Y]};
        (void)find_direction_by_axis(samples->model, &samples->items[i], &doubled);
        double cosine = mix(greater(value[FLOW_TONE], shadow_tone), shadow_tone, dark[DARK_SHADOW]);
        hatching->flow[i] =
            (quad){(float)doubled.x, (float)doubled.y,
                   (float)painted_cosine(cosine, dark[DARK_PAINT]), dark[DARK_PAINT]};
        if (dark[DARK_PAINT] > 0 && !hatching->has_paint)
            hatching->has_paint = true;
    }
    return BURIN_OK;
}

static burin_status find_unshadowed_flow(flow_job *job) {
    const double widths_to_a_figure = 55, broad_widths = 35;
    const coarse_grid *coarse = job->hatching->coarse;
    const sample_grid *samples = &coarse->samples;
    burin_context *context = samples->model->context;
    TRY(field_copy(samples, samples->normals, &job->normals));
    TRY(field_copy(samples, samples->normals, &job->broad_normals));
    TRY(ALLOCATE(context, job->unshadowed, samples->count));
    double size = coarse->fine->figure_size;
    field_blur blurs[] = {coarse_blur(coarse, job->normals, size / widths_to_a_figure),
                          coarse_blur(coarse, job->broad_normals, size / broad_widths)};
    TRY(fields_blur(blurs, COUNT_OF(blurs)));
    TRY(find_flow_directions(samples, job->broad_normals, job->unshadowed));
    return parallel_for(context, samples->count, GRAIN, set_tones, job);
}

static burin_status find_flow(flow_job *job) {
    curved_hatching *hatching = job->hatching;
    const sample_grid *samples = hatching->coarse->fine;
    burin_context *context = samples->model->context;
    TRY(find_unshadowed_flow(job));
    TRY(ALLOCATE(context, job->dark, samples->count));
    TRY(ALLOCATE(context, hatching->flow, samples->count));
    TRY(find_shadows_and_paint(hatching->coarse, job->unshadowed, &hatching->plan->paint,
                               job->dark));
    return parallel_for(context, samples->count, GRAIN, darken_tones, job);
}

burin_status curved_hatching_prepare(curved_hatching *hatching) {
    flow_job job = {.hatching = hatching};
    burin_status status = find_flow(&job);
    memory_free(job.normals);
    memory_free(job.broad_normals);
    memory_free(job.unshadowed);
    memory_free(job.dark);
    return status;
}

/* Only paint is dark enough for the later layers: they cross it in shade, or where it is black. */
burin_status curved_hatching_trace(void *hatching) {
    curved_hatching *own = hatching;
    double spacing = own->plan->spacing;
    const streamline_rule layers[] = {{spacing, {0.03, 0.22, 0.4}, 0},
                                      {spacing, {-0.3, -0.3, -0.3}, 90},
                                      {0.7 * spacing, {-0.4, -0.4, -0.4}, 45}};
    for (size_t i = 0; i < (own->has_paint ? COUNT_OF(layers) : 1); i++)
        TRY(add_streamlines(own->coarse->fine, own->flow, layers[i], &own->strokes));
    return BURIN_OK;
}

/* An eye or a patch is too small for a few lines to show its shape, so its edge is drawn too. */
static burin_status outline_paint(const curved_hatching *hatching, quad *edges,
                                  burin_drawing *drawing) {
    const ridge_rule rule = {.start = 0.16, .stop = 0.08, .shortest = 12};
    const sample_grid *samples = hatching->coarse->fine;
    for (uint32_t i = 0; i < samples->count; i++) {
        vec2 slope = {field_slope(samples, hatching->flow, i, SIDE_LEFT)[FLOW_PAINT],
                      field_slope(samples, hatching->flow, i, SIDE_ABOVE)[FLOW_PAINT]};
        vec2 across = angle_doubled(slope);
        edges[i] = quad_from_vec3((vec3){across.x, across.y, vec2_length(slope)});
    }
    line_map lines;
    burin_status status = line_map_make(samples, 1, drawing, &lines);
    if (status == BURIN_OK)
        status = trace_ridges(&lines, edges, rule, &drawing->layers[BURIN_LAYER_HATCH]);
    memory_free(lines.nearness);
    return status;
}

burin_status curved_hatching_add(const curved_hatching *hatching, burin_drawing *drawing) {
    const sample_grid *samples = hatching->coarse->fine;
    burin_context *context = samples->model->context;
    for (size_t i = 0; i < hatching->strokes.paths.count; i++)
        TRY(layer_add_path(context, &drawing->layers[BURIN_LAYER_HATCH],
                           hatching->strokes.paths.items[i]));
    if (!hatching->has_paint)
        return BURIN_OK;
    quad *edges;
    TRY(ALLOCATE(context, edges, samples->count));
    burin_status status = outline_paint(hatching, edges, drawing);
    memory_free(edges);
    return status;
}

void curved_hatching_clear(curved_hatching *hatching) {
    memory_free(hatching->flow);
    layer_clear(&hatching->strokes);
}
