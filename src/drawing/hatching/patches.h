/* Divides the surface into patches, flat or curved, and finds the planes to slice each one by. */
#ifndef DRAWING_HATCHING_PATCHES_H
#define DRAWING_HATCHING_PATCHES_H

#include "drawing/casting/model.h"

typedef struct patch {
    plane slicing; /* a whole number on each hatch line */
    plane polar_slicing;
    bool is_flat;
} patch;

/* Where a curved surface lies nearly in the slices they would be too far apart to show a shadow. */
static inline plane patch_slicing(const patch *own, vec3 normal) {
    const double polar_cosine = 0.85;
    vec3 axis = own->slicing.normal;
    double along = vec3_dot(normal, axis);
    return along * along > polar_cosine * polar_cosine * vec3_dot(axis, axis) ? own->polar_slicing
                                                                              : own->slicing;
}

/* Starts as all zeros. The caller frees both arrays, after a failure too. */
typedef struct patch_set {
    uint32_t *numbers; /* by triangle */
    patch *patches;
} patch_set;

burin_status find_patches(const draw_model *model, double spacing, patch_set *found);

#endif
