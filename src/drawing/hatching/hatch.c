#include "drawing/hatching/hatch.h"

#include "base/context.h"

/* Across the picture's diagonal. */
enum { MOST_HATCH_LINES = 100000 };

/* Crossing lines lie wider apart, so that cast shadow does not drown what is in it. */
static const double crossing_spacing = 1.5;

burin_status add_hatching(const draw_model *model, burin_drawing *drawing) {
    double angle = model->options.hatch_angle, spacing = model->options.hatch_spacing;
    if (vec2_length(drawing->size) / spacing > MOST_HATCH_LINES)
        return FAIL(
            model->context, BURIN_ERROR_ARGUMENT,
            "the hatch spacing is too small: it would take over %d lines to cross the picture",
            MOST_HATCH_LINES);
    switch (model->options.hatch) {
    case BURIN_HATCH_TONE:
        TRY(hatch_ruled(model, RULE_TONE, angle, spacing, drawing));
        return model->options.shadows ? hatch_ruled(model, RULE_CAST_SHADOW, angle + 90,
                                                    crossing_spacing * spacing, drawing)
                                      : BURIN_OK;
    case BURIN_HATCH_SURFACE:
        TRY(hatch_surface(model, drawing));
        return model->has_ground ? hatch_ruled(model, RULE_GROUND_SHADOW, 0, spacing, drawing)
                                 : BURIN_OK;
    case BURIN_HATCH_STIPPLE:
        return hatch_stipple(model, drawing);
    default:
        return hatch_ruled(model, RULE_SHADOW, angle, spacing, drawing);
    }
}
