/* A line runs where the normal turns fastest across the picture, as in Judd, Durand and Adelson,
 * "Apparent Ridges for Line Drawing" (2007). Foreshortening strengthens a valley that is about to
 * become an outline, so the lines also carry outlines on, as suggestive contours do. */
#include "drawing/form/form_lines.h"

#include "base/context.h"
#include "base/parallel.h"
#include "drawing/form/bending.h"
#include "drawing/form/ridges.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 11 };

/* The lanes of a sample's surroundings: how much the broad form bends, the valleys' strength, and
 * the broad form's least bending. */
enum { AROUND_BENDING, AROUND_VALLEYS, AROUND_LEAST };

typedef struct form_job {
    const sample_grid *samples;
    const coarse_grid *coarse;
    double scale; /* in cells */
    quad *normals;
    quad *broad_normals, *surroundings; /* coarse */
    double usual_bending;
    quad *valleys, *ridges;
    line_map lines;
} form_job;

static bool shows_form(const draw_model *model, uint32_t triangle) {
    if (is_sculpted(model, triangle))
        return true;
    const surface *shape = surfaces_at(model->surfaces, triangle);
    return shape && shape->shows_form && !model_is_cap(model, triangle);
}

/* On faces much larger than the scale, all the bending is at their edges. */
static double trust(const form_job *job, const sample *own) {
    const double coarse = 5, too_coarse = 9;
    return shows_form(job->samples->model, own->triangle)
               ? clamp((too_coarse - own->face_size / job->scale) / (too_coarse - coarse), 0, 1)
               : 0;
}

/* In radians to a fine cell. */
static burin_status measure_broad_bends(void *argument, chunk part) {
    const form_job *job = argument;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        bending broad = bending_at(&job->coarse->samples, job->broad_normals, i);
        job->surroundings[i] =
            quad_from_vec3((vec3){fabs(broad.most) + fabs(broad.least), 0, broad.least}) / 2;
    }
    return BURIN_OK;
}

/* A strength is in radians to a scale. What bends alike in all directions has no crest, and nor
 * has a wide hollow; but a narrow valley counts up to double if it lies in one. */
static burin_status measure_bends(void *argument, chunk part) {
    const double roundness = 0.5, obliqueness = 0.5, prominence = 3;
    const form_job *job = argument;
    const sample_grid *samples = job->samples;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        bending fine = bending_at(samples, job->normals, i);
        double broad = coarse_field_at(job->coarse, job->surroundings, i)[AROUND_LEAST];
        double weight = job->scale * trust(job, &samples->items[i]);
        double facing = vec3_dot(vec3_from_quad(job->normals[i]), samples->model->seen.forward);
        double valley =
            (roundness * lesser(fine.most, 0) - fine.least) / mix(1, fabs(facing), obliqueness);
        valley += lesser(-broad, valley);
        valley = lesser(valley, prominence * (broad - fine.least));
        double ridge = fine.most - greater(fine.least, 0);
        job->valleys[i] = quad_from_vec3((vec3){-fine.across.x, -fine.across.y, weight * valley});
        job->ridges[i] = quad_from_vec3((vec3){fine.across.x, fine.across.y, weight * ridge});
    }
    return BURIN_OK;
}

static burin_status measure_surroundings(form_job *job) {
    const double part_scales = 7;
    const coarse_grid *coarse = job->coarse;
    for (uint32_t i = 0; i < job->samples->count; i++) /* a quarter of a whole block */
        job->surroundings[coarse->parents[i]][AROUND_VALLEYS] +=
            (float)greater(job->valleys[i][RIDGE_STRENGTH], 0) / 4;
    field_blur blur = coarse_blur(coarse, job->surroundings, part_scales * job->scale);
    TRY(fields_blur(&blur, 1));
    for (uint32_t i = 0; i < coarse->samples.count; i++)
        job->usual_bending += job->surroundings[i][AROUND_BENDING];
    job->usual_bending /= coarse->samples.count;
    return BURIN_OK;
}

/* An eye is no deeper than a tuft of fur. But an illustrator gives the detail to the small parts,
 * such as a head or a paw, and on the large masses draws just a valley that stands alone. */
static burin_status favour_small_parts(void *argument, chunk part) {
    const double usual_share = 1.35, least_gain = 0.25, most_gain = 1.8, crowded = 5.5, alone = 9;
    const form_job *job = argument;
    double to_a_share = 1 / (usual_share * job->usual_bending);
    for (uint32_t i = (uint32_t)part.begin; i < part.end && job->usual_bending > 0; i++) {
        quad around = coarse_field_at(job->coarse, job->surroundings, i);
        double share = around[AROUND_BENDING] * to_a_share;
        double gain = clamp(share * share, least_gain, most_gain);
        double contrast = job->valleys[i][RIDGE_STRENGTH] / around[AROUND_VALLEYS];
        double lone_gain = clamp((contrast - crowded) / (alone - crowded), 0, 1);
        job->valleys[i][RIDGE_STRENGTH] *= (float)greater(gain, lone_gain);
        job->ridges[i][RIDGE_STRENGTH] *= (float)lesser(gain, 1);
    }
    return BURIN_OK;
}

static burin_status measure_form(form_job *job) {
    const double broad_scales = 5.5;
    const sample_grid *samples = job->samples, *coarse = &job->coarse->samples;
    burin_context *context = samples->model->context;
    TRY(field_copy(samples, samples->normals, &job->normals));
    TRY(field_copy(coarse, coarse->normals, &job->broad_normals));
    TRY(ALLOCATE(context, job->surroundings, coarse->count));
    TRY(ALLOCATE(context, job->valleys, samples->count));
    TRY(ALLOCATE(context, job->ridges, samples->count));
    field_blur blurs[] = {{samples, job->normals, job->scale},
                          coarse_blur(job->coarse, job->broad_normals, broad_scales * job->scale)};
    TRY(fields_blur(blurs, COUNT_OF(blurs)));
    TRY(parallel_for(context, coarse->count, GRAIN, measure_broad_bends, job));
    TRY(parallel_for(context, samples->count, GRAIN, measure_bends, job));
    TRY(measure_surroundings(job));
    return parallel_for(context, samples->count, GRAIN, favour_small_parts, job);
}

static ridge_rule eased(ridge_rule rule, double detail) {
    rule.start /= detail;
    rule.stop /= sqrt(detail);
    rule.shortest /= sqrt(detail);
    rule.least_worth /= detail;
    return rule;
}

static burin_status trace_form(form_job *job, burin_drawing *drawing) {
    const ridge_rule valleys = {.start = 0.12, .stop = 0.045, .shortest = 5, .least_worth = 0.5};
    const ridge_rule ridges = {.start = 0.32, .stop = 0.16, .shortest = 10, .least_worth = 1};
    double detail = job->samples->model->options.detail;
    drawing_layer *layer = &drawing->layers[BURIN_LAYER_FORM];
    TRY(measure_form(job));
    TRY(line_map_make(job->samples, job->scale, drawing, &job->lines));
    TRY(trace_ridges(&job->lines, job->valleys, eased(valleys, detail), layer));
    return trace_ridges(&job->lines, job->ridges, eased(ridges, detail), layer);
}

bool has_form_lines(const draw_model *model) {
    for (uint32_t t = 0; t < model->mesh->triangle_count && model->options.detail > 0; t++)
        if (shows_form(model, t))
            return true;
    return false;
}

burin_status add_form_lines(const coarse_grid *coarse, burin_drawing *drawing) {
    const sample_grid *samples = coarse->fine;
    const double scales_to_a_figure = 145, finest = 1.3;
    double detail = samples->model->options.detail;
    form_job job = {.samples = samples, .coarse = coarse};
    job.scale = greater(
        samples->figure_size / (scales_to_a_figure * sqrt(sqrt(greater(detail, 0.1)))), finest);
    burin_status status = trace_form(&job, drawing);
    memory_free(job.normals);
    memory_free(job.valleys);
    memory_free(job.ridges);
    memory_free(job.broad_normals);
    memory_free(job.surroundings);
    memory_free(job.lines.nearness);
    return status;
}
