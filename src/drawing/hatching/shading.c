#include "drawing/hatching/shading.h"

#include "base/context.h"
#include "base/stats.h"
#include "drawing/form/form_lines.h"
#include "drawing/hatching/hatch.h"

static burin_status shade(const draw_model *model, sample_grid *samples, burin_drawing *drawing) {
    burin_context *context = model->context;
    bool has_form = has_form_lines(model);
    stage timer;
    if (has_form || hatching_is_sampled(model)) {
        timer = stage_begin(context, "samples");
        TRY(stage_end(context, &timer, samples_take(model, samples)));
    }
    if (has_form) {
        timer = stage_begin(context, "form lines");
        TRY(stage_end(context, &timer, add_form_lines(samples, drawing)));
    }
    if (model->options.hatch == BURIN_HATCH_NONE)
        return BURIN_OK;
    timer = stage_begin(context, "hatching");
    return stage_end(context, &timer, add_hatching(model, samples, drawing));
}

/* A crease angle chooses the lines, but hatching that follows the shape still needs the surfaces:
 * by angle alone, the slivers of a flat would pass for the facets of a curve. */
burin_status add_shading(const draw_model *model, burin_drawing *drawing) {
    const double figure_crease = 55;
    draw_model shaded = *model;
    /* A coarse figure's blunt creases are not drawn, so its tone must not jump at them. */
    if (!model->options.by_angle)
        shaded.crease_cosine = cos(radians(figure_crease));
    if (model->options.hatch == BURIN_HATCH_SURFACE && !model->options.exact) {
        shaded.options.by_angle = false;
        TRY(scene_get_surfaces(model->context, model->scene, &shaded.surfaces));
    }
    sample_grid samples = {0};
    burin_status status = shade(&shaded, &samples, drawing);
    samples_clear(&samples);
    return status;
}
