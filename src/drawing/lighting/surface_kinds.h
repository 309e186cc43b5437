/* What shading needs to know of the surface that a triangle stands for. */
#ifndef DRAWING_LIGHTING_SURFACE_KINDS_H
#define DRAWING_LIGHTING_SURFACE_KINDS_H

#include "drawing/casting/model.h"
#include "scene/surfaces/surfaces.h"

/* NULL in a scan or a sculpt, and in a drawing by angle. */
static inline const surface *shaded_surface(const draw_model *model, uint32_t triangle) {
    return model->options.by_angle ? NULL : surfaces_at(model->surfaces, triangle);
}

static inline bool share_a_surface(const draw_model *model, uint32_t first, uint32_t second) {
    return shaded_surface(model, first) == shaded_surface(model, second);
}

static inline bool is_sculpted(const draw_model *model, uint32_t triangle) {
    return surfaces_is_sculpted(model->surfaces, triangle) && !model_is_cap(model, triangle);
}

/* Planes and cylinders can be hatched by parallel slices. The rest are sampled in the picture. */
static inline bool is_sampled(const draw_model *model, uint32_t triangle) {
    const surface *shape = shaded_surface(model, triangle);
    return shape ? shape->kind != BURIN_SURFACE_PLANE && shape->kind != BURIN_SURFACE_CYLINDER
                 : !model_is_cap(model, triangle);
}

#endif
