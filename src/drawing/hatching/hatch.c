#include "drawing/hatching/hatch.h"

#include "base/context.h"

/* Across the picture's diagonal. */
enum { MOST_HATCH_LINES = 100000 };

/* Crossing lines lie wider apart, so that cast shadow does not drown what is in it. */
static const double crossing_spacing = 1.5;

/* Streamlines keep some points in each square of the spacing, so the finest hatching is sliced. */
bool hatching_is_sampled(const draw_model *model) {
    const double most_squares = 1 << 23;
    const burin_draw_options *options = &model->options;
    double lines_to_a_unit = options->darkness / options->hatch_spacing;
    return options->hatch == BURIN_HATCH_SURFACE && !options->by_angle && lines_to_a_unit > 0 &&
           lines_to_a_unit * lines_to_a_unit * model->seen.width * model->seen.height <
               most_squares;
}

burin_status add_hatching(const hatch_plan *plan, burin_drawing *drawing) {
    const draw_model *model = plan->model;
    double angle = model->options.hatch_angle, spacing = plan->spacing;
    switch (model->options.hatch) {
    case BURIN_HATCH_TONE:
        TRY(hatch_ruled(plan, RULE_TONE, angle, spacing, drawing));
        return model->options.shadows ? hatch_ruled(plan, RULE_CAST_SHADOW, angle + 90,
                                                    crossing_spacing * spacing, drawing)
                                      : BURIN_OK;
    case BURIN_HATCH_SURFACE:
        TRY(hatch_surface(plan, drawing));
        return model->has_ground ? hatch_ruled(plan, RULE_GROUND_SHADOW, 0, spacing, drawing)
                                 : BURIN_OK;
    case BURIN_HATCH_STIPPLE:
        return hatch_stipple(plan, drawing);
    default:
        return hatch_ruled(plan, RULE_SHADOW, angle, spacing, drawing);
    }
}

burin_status plan_hatching(const draw_model *model, const sample_grid *samples, hatch_plan *plan) {
    *plan = (hatch_plan){model, model->options.hatch_spacing / model->options.darkness,
                         measure_paint(model), hatching_is_sampled(model), NULL};
    if (samples->depths.cells && samples->grid.cell < plan->spacing)
        plan->depths = &samples->depths;
    if (vec2_length(view_size(&model->seen)) / plan->spacing > MOST_HATCH_LINES)
        return FAIL(
            model->context, BURIN_ERROR_ARGUMENT,
            "the hatch spacing is too small: it would take over %d lines to cross the picture",
            MOST_HATCH_LINES);
    return BURIN_OK;
}
