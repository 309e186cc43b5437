/* The kinds of hatching. Each adds to BURIN_LAYER_HATCH. */
#ifndef DRAWING_HATCHING_HATCH_H
#define DRAWING_HATCHING_HATCH_H

#include "drawing/drawing.h"
#include "drawing/form/samples.h"
#include "drawing/lighting/paint.h"

/* Whether the hatching that the options ask for needs samples. */
bool hatching_is_sampled(const draw_model *model);

typedef struct hatch_plan {
    const draw_model *model;
    double spacing; /* with the darkness allowed for */
    paint_scale paint;
    bool leaves_sampled;        /* the sampled surfaces are left to hatch_curved.h */
    const depth_buffer *depths; /* NULL unless its cells are narrower than the spacing */
} hatch_plan;

/* For a darkness above 0. `samples` may be all zeros if the hatching needs none. */
burin_status plan_hatching(const draw_model *model, const sample_grid *samples, hatch_plan *plan);

/* The kind that the options ask for, but for the surfaces that the plan leaves. */
burin_status add_hatching(const hatch_plan *plan, burin_drawing *drawing);

/* What parallel lines across the picture are drawn over. */
typedef enum ruled_area {
    RULE_SHADOW,
    RULE_TONE, /* shadow, and with fewer lines, where the light grazes */
    RULE_CAST_SHADOW,
    RULE_GROUND_SHADOW
} ruled_area;

burin_status hatch_ruled(const hatch_plan *plan, ruled_area area, double angle, double spacing,
                         burin_drawing *drawing);
burin_status hatch_surface(const hatch_plan *plan, burin_drawing *drawing);
burin_status hatch_stipple(const hatch_plan *plan, burin_drawing *drawing);

/* The light's cosine up to which a numbered line is drawn. Every other line stops at the edge of
 * shade, and half of the rest go further than the others. */
static inline double tone_threshold(double number) {
    static const double by_phase[] = {0.36, EDGE_OF_SHADE, 0.2, EDGE_OF_SHADE};
    return by_phase[(int)(number - 4 * floor(number / 4))];
}

/* Whether a hatch line's spans on two faces, which meet and together run from `a` to `b`, are so
 * short and straight that they can be shaded as one. That keeps runs of slivers cheap. */
static inline bool hatches_as_one(const draw_model *model, uint32_t first, uint32_t second,
                                  segment3 both) {
    const double most_bend = 0.003, most_length = 1;
    return first != GROUND && second != GROUND &&
           vec3_distance(model_normal(model, first), model_normal(model, second)) < most_bend &&
           vec3_distance(both.a, both.b) < most_length * model_pixel_size(model, both.a) &&
           model_object(model, first) == model_object(model, second);
}

/* A stroke shorter than this looks like a dot. */
static inline double shortest_hatch(const draw_model *model) {
    return model->options.exact ? SHORTEST_HATCH_TOLERANCES * model->tolerance
                                : model->options.hatch_spacing / 4;
}

#endif
