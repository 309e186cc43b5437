#include "drawing/hatching/shading.h"

#include "base/context.h"
#include "base/stats.h"
#include "drawing/form/form_lines.h"
#include "drawing/hatching/hatch_curved.h"

typedef struct shading_job {
    const draw_model *model;
    serial_task add_lines;
    burin_drawing *drawing;
    bool has_form;
    sample_grid samples;
    coarse_grid coarse;
    hatch_plan plan;
    curved_hatching curved;
} shading_job;

static burin_status take_samples(shading_job *job) {
    TRY(samples_take(job->model, &job->samples));
    return job->samples.count > 0 ? coarse_grid_make(&job->samples, &job->coarse) : BURIN_OK;
}

static burin_status add_all_but_streamlines(void *argument) {
    const shading_job *job = argument;
    burin_context *context = job->model->context;
    TRY(job->add_lines.run(job->add_lines.job));
    if (job->has_form && job->samples.count > 0) {
        stage timer = stage_begin(context, "form lines");
        TRY(stage_end(context, &timer, add_form_lines(&job->coarse, job->drawing)));
    }
    return job->plan.model ? add_hatching(&job->plan, job->drawing) : BURIN_OK;
}

static burin_status hatch(shading_job *job) {
    TRY(plan_hatching(job->model, &job->samples, &job->plan));
    if (!job->plan.leaves_sampled || job->samples.count == 0)
        return add_all_but_streamlines(job);
    job->curved = (curved_hatching){.plan = &job->plan, .coarse = &job->coarse};
    TRY(curved_hatching_prepare(&job->curved));
    TRY(parallel_both(job->model->context, (serial_task){add_all_but_streamlines, job},
                      (serial_task){curved_hatching_trace, &job->curved}));
    return curved_hatching_add(&job->curved, job->drawing);
}

static burin_status shade(shading_job *job) {
    const draw_model *model = job->model;
    stage timer;
    if (job->has_form || hatching_is_sampled(model)) {
        timer = stage_begin(model->context, "samples");
        TRY(stage_end(model->context, &timer, take_samples(job)));
    }
    if (model->options.hatch == BURIN_HATCH_NONE || model->options.darkness == 0)
        return add_all_but_streamlines(job);
    timer = stage_begin(model->context, "hatching");
    return stage_end(model->context, &timer, hatch(job));
}

/* A crease angle chooses the lines, but hatching that follows the shape still needs the surfaces:
 * by angle alone, the slivers of a flat would pass for the facets of a curve. */
burin_status add_shading(const draw_model *model, serial_task add_lines, burin_drawing *drawing) {
    draw_model shaded = *model;
    /* A coarse figure's blunt creases are not drawn, so its tone must not jump at them. */
    if (!model->options.by_angle)
        shaded.crease_cosine = FACET_COSINE;
    if (model->options.hatch == BURIN_HATCH_SURFACE && !model->options.exact) {
        shaded.options.by_angle = false;
        TRY(scene_get_surfaces(model->context, model->scene, &shaded.surfaces));
    }
    shading_job job = {&shaded, add_lines, drawing, .has_form = has_form_lines(&shaded)};
    burin_status status = shade(&job);
    curved_hatching_clear(&job.curved);
    coarse_grid_clear(&job.coarse);
    samples_clear(&job.samples);
    return status;
}
