/* Curvature as the picture shows it. */
#ifndef DRAWING_FORM_BENDING_H
#define DRAWING_FORM_BENDING_H

#include "drawing/form/fields.h"

/* How a field of normals bends, in radians to a cell: above 0 where the surface is convex. */
typedef struct bending {
    double most, least;
    vec2 across; /* the doubled angle of the way in which it bends most */
} bending;

static inline bending bending_at(const sample_grid *samples, const quad *normals, uint32_t number) {
    const view *seen = &samples->model->seen;
    vec3 rightward = vec3_from_quad(field_slope(samples, normals, number, SIDE_LEFT));
    vec3 downward = vec3_from_quad(field_slope(samples, normals, number, SIDE_ABOVE));
    double xx = vec3_dot(rightward, seen->right), yy = -vec3_dot(downward, seen->up);
    vec2 across = {(xx - yy) / 2,
                   (vec3_dot(downward, seen->right) - vec3_dot(rightward, seen->up)) / 2};
    return (bending){(xx + yy) / 2 + vec2_length(across), (xx + yy) / 2 - vec2_length(across),
                     across};
}

#endif
