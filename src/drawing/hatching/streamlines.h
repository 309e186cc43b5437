/* Evenly spaced lines along a field of directions, inked where its tone is dark enough. */
#ifndef DRAWING_HATCHING_STREAMLINES_H
#define DRAWING_HATCHING_STREAMLINES_H

#include "drawing/form/fields.h"

/* The lanes of such a field: a doubled angle, the light's cosine or one that stands for it, and how
 * dark the paint is. */
enum { FLOW_X, FLOW_Y, FLOW_TONE, FLOW_PAINT };

enum { RANKS = 3 };

typedef struct streamline_rule {
    double spacing;           /* picture units */
    double thresholds[RANKS]; /* the tones that all lines reach, every second, and every fourth */
    double angle;             /* degrees from the field to the lines */
} streamline_rule;

burin_status add_streamlines(const sample_grid *samples, const quad *flow, streamline_rule rule,
                             drawing_layer *layer);

#endif
