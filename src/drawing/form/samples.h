/* The curved surfaces that the eye sees, sampled on a grid in the picture. What is worked out on
 * the samples has the picture's scale, and costs the same however fine the mesh is. */
#ifndef DRAWING_FORM_SAMPLES_H
#define DRAWING_FORM_SAMPLES_H

#include "drawing/form/sampled_faces.h"

typedef enum grid_side { SIDE_LEFT, SIDE_RIGHT, SIDE_ABOVE, SIDE_BELOW, SIDE_COUNT } grid_side;

/* Starts as all zeros. A "field" is an array with a quad for each sample. */
typedef struct sample_grid {
    const draw_model *model;
    picture_grid grid;
    depth_buffer depths; /* of all surfaces; left empty for a few planes and cylinders */
    uint32_t *numbers;   /* by cell; BURIN_NONE where it has no sample */
    sample *items;       /* row by row */
    uint32_t count;
    uint32_t *row_starts; /* and `count` last */
    /* By sample: its neighbour, or itself where the surface ends, jumps or has a crease. */
    uint32_t (*beside)[SIDE_COUNT];
    double figure_size; /* the root of the area that the model covers, in cells */
    quad *normals;      /* a field, in the world's axes */
} sample_grid;

/* Planes and cylinders have none. Clear it after a failure too. */
burin_status samples_take(const draw_model *model, sample_grid *samples);
void samples_clear(sample_grid *samples);

/* Makes room for `count` items, with their neighbours and normals. */
burin_status samples_allocate(sample_grid *samples);

/* Whether a point of a triangle near a sample is on the same sheet of the same surface. */
bool sample_continues(const sample_grid *samples, const sample *own, uint32_t triangle, vec3 point);

/* Whether it lacks a neighbour. */
static inline bool sample_is_at_rim(const sample_grid *samples, uint32_t number) {
    const uint32_t *beside = samples->beside[number];
    return (beside[SIDE_LEFT] == number) | (beside[SIDE_RIGHT] == number) |
           (beside[SIDE_ABOVE] == number) | (beside[SIDE_BELOW] == number);
}

#endif
